// The shapes and sizes that Discord's documentation allows. Lengths count UTF-16 units, the stricter reading.
import { z } from 'zod';
import { Refusal } from './refusal.ts';

const text = (most: number) =>
  z
    .string()
    .max(most)
    .refine((value) => value.trim() !== '', 'must not be blank');
const allDifferent = (values: readonly unknown[]): boolean => new Set(values).size === values.length;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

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

const button = z.object({
  type: z.literal(2),
  style: z.number().min(1).max(4),
  label: text(80),
  custom_id: text(100),
  disabled: z.boolean().optional(),
});

export const MESSAGE = z.object({
  content: z.string().max(2000).optional(),
  flags: z.number().optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => sum(embeds.flatMap(textsOf).map((part) => part.length)) <= 6000, 'over 6000 characters in all')
    .optional(),
  components: z
    .array(z.object({ type: z.literal(1), components: z.array(button).min(1).max(5) }))
    .max(5)
    .refine(
      (rows) => allDifferent(rows.flatMap((row) => row.components.map((item) => item.custom_id))),
      'a custom_id is used twice',
    )
    .optional(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()).optional(), users: z.array(z.string()).max(100).optional() })
    .optional(),
});

const textInput = z
  .object({
    type: z.literal(4),
    custom_id: text(100),
    style: z.number(),
    max_length: z.number().max(4000).default(4000),
    value: z.string().optional(),
  })
  .refine((input) => [...(input.value ?? '')].length <= input.max_length, 'the value is over max_length');

export const FORM = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.object({ type: z.literal(18), label: text(45), description: text(100).optional(), component: textInput }))
    .min(1)
    .max(5),
});

export const CHOICES = z.object({ choices: z.array(z.object({ name: text(100), value: text(100) })).max(25) });

export interface Option {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  max_length?: number;
  choices?: { name: string; value: string }[];
  options?: Option[];
}

const slashName = z.string().regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u);

const options: z.ZodType<Option[]> = z.lazy(() =>
  z
    .array(
      z
        .looseObject({
          type: z.number(),
          name: slashName,
          description: text(100),
          required: z.boolean().optional(),
          autocomplete: z.boolean().optional(),
          max_length: z.number().min(1).max(6000).optional(),
          choices: CHOICES.shape.choices.optional(),
          options: options.optional(),
        })
        .refine((option) => !(option.autocomplete && option.choices), 'autocomplete excludes choices'),
    )
    .max(25)
    .refine((list) => allDifferent(list.map(({ name }) => name)), 'an option is named twice')
    .refine(
      (list) => list.every((option, index) => !option.required || index === 0 || list[index - 1]?.required),
      'required options come first',
    ),
);

const scope = { contexts: z.array(z.number()).optional(), integration_types: z.array(z.number()).optional() };

export const COMMANDS = z
  .array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal(1), name: slashName, description: text(100), options: options.optional(), ...scope }),
      z.object({ type: z.literal([2, 3]), name: text(32), description: z.literal('').optional(), ...scope }),
    ]),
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
