// The shapes and sizes that Discord's documentation allows.
import { z } from 'zod';
import { FIELDS, ROWS } from './components.ts';
import { Refusal } from './refusal.ts';
import { allDifferent, sum, type Translations, text, translations } from './rules.ts';

const embed = z.looseObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  color: z.number().optional(),
  footer: z.object({ text: text(2048) }).optional(),
  author: z.object({ name: text(256) }).optional(),
  image: z.object({ url: z.string() }).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export type Embed = z.infer<typeof embed>;

export function textsOf({ author, title, description, fields = [], footer }: Embed): string[] {
  return [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text].filter(
    (part) => part !== undefined,
  );
}

const ids = z.array(z.string()).max(100).optional();

export const MESSAGE = z.object({
  content: z.string().max(2000).optional(),
  flags: z.number().optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => sum(embeds.flatMap(textsOf).map((part) => part.length)) <= 6000, 'over 6000 characters in all')
    .optional(),
  components: ROWS.optional(),
  attachments: z
    .array(z.object({ id: z.string(), description: z.string().max(1024).nullish() }))
    .max(10)
    .optional(),
  allowed_mentions: z.object({ parse: z.array(z.string()).optional(), users: ids, roles: ids }).optional(),
});

/** What only a new message in a channel may carry. */
export const POST = z.object({
  nonce: z.union([z.string().max(25), z.int().transform(String)]).optional(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z.object({ message_id: z.string(), fail_if_not_exists: z.boolean().default(true) }).optional(),
});

export const THREAD = z.object({
  name: text(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

export const FORM = z.object({ custom_id: text(100), title: text(45), components: FIELDS });

const choice = z.object({
  name: text(100),
  name_localizations: translations(text(100)),
  value: z.union([text(100), z.number()]),
});

export const CHOICES = z.object({ choices: z.array(choice).max(25) });

export interface Described {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
}

export interface Option extends Described {
  type: number;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  max_length?: number;
  min_value?: number;
  max_value?: number;
  choices?: z.infer<typeof choice>[];
  options?: Option[];
}

const slashName = z.string().regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u);

const described = {
  name: slashName,
  name_localizations: translations(slashName),
  description: text(100),
  description_localizations: translations(text(100)),
};

/** What counts toward a command's 8,000 characters: each field in its longest translation. */
function sizeOf(part: Described & Pick<Option, 'choices' | 'options'> & { value?: string | number }): number {
  const { name, description, value = '', choices = [], options = [] } = part;
  const longest = (field = '', others?: Translations): number =>
    Math.max(field.length, ...Object.values(others ?? {}).map((other) => other?.length ?? 0));
  const own = longest(name, part.name_localizations) + longest(description, part.description_localizations);
  return own + String(value).length + sum([...choices, ...options].map(sizeOf));
}

const options: z.ZodType<Option[]> = z.lazy(() =>
  z
    .array(
      z
        .looseObject({
          type: z.number(),
          ...described,
          required: z.boolean().optional(),
          autocomplete: z.boolean().optional(),
          max_length: z.number().min(1).max(6000).optional(),
          min_value: z.number().optional(),
          max_value: z.number().optional(),
          choices: CHOICES.shape.choices.optional(),
          options: options.optional(),
        })
        .refine((option) => !(option.autocomplete && option.choices), 'autocomplete excludes choices')
        .refine(
          ({ min_value = -Infinity, max_value = Infinity }) => min_value <= max_value,
          'min_value is over max_value',
        ),
    )
    .max(25)
    .refine((list) => allDifferent(list.map(({ name }) => name)), 'an option is named twice')
    .refine(
      (list) => list.every((option, index) => !option.required || index === 0 || list[index - 1]?.required),
      'required options come first',
    ),
);

const scope = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z.array(z.number()).optional(),
  integration_types: z.array(z.number()).optional(),
};

export const COMMANDS = z
  .array(
    z
      .discriminatedUnion('type', [
        z.object({ type: z.literal(1), ...described, options: options.optional(), ...scope }),
        z.object({
          type: z.literal([2, 3]),
          name: text(32),
          name_localizations: translations(text(32)),
          description: z.literal('').optional(),
          ...scope,
        }),
      ])
      .refine((command) => sizeOf(command) <= 8000, 'a command is over 8000 characters in all'),
  )
  .max(100)
  .refine((list) => allDifferent(list.map(({ type, name }) => `${type} ${name}`)), 'a command is named twice');

export type MessageBody = z.infer<typeof MESSAGE>;
export type FormBody = z.infer<typeof FORM>;
export type CommandBody = z.infer<typeof COMMANDS>[number];

export const LARGEST_FILE = 10 * 2 ** 20;

export function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const { data, error } = schema.safeParse(body);
  if (error) throw new Refusal(400, 50035, `Invalid Form Body: ${z.prettifyError(error)}`);
  return data;
}
