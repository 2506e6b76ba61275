// The buttons, menus and inputs that Discord's documentation allows.
import { z } from 'zod';
import { allDifferent, text } from './rules.ts';

const anyButton = { type: z.literal(2), label: text(80), disabled: z.boolean().optional() };

const button = z.discriminatedUnion('style', [
  z.object({ ...anyButton, style: z.literal([1, 2, 3, 4]), custom_id: text(100), url: z.never().optional() }),
  z.object({
    ...anyButton,
    style: z.literal(5),
    custom_id: z.never().optional(),
    url: z.url({ protocol: /^(https?|discord)$/ }).max(512),
  }),
]);

const menuOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  default: z.boolean().optional(),
});

const anyMenu = {
  custom_id: text(100),
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
};

/** A menu of members (5) or roles (6), which Discord fills. */
const serverMenu = z.object({ ...anyMenu, type: z.literal([5, 6]), options: z.never().optional() });

const menu = z
  .object({
    ...anyMenu,
    type: z.literal(3),
    options: z.array(menuOption).min(1).max(25),
    required: z.boolean().optional(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'an option’s value is used twice')
  .refine(
    ({ options, min_values, max_values }) => min_values <= max_values && max_values <= options.length,
    'min_values and max_values do not fit the options',
  )
  .refine(
    ({ options, max_values }) => options.filter((option) => option.default).length <= max_values,
    'more defaults than max_values',
  );

const row = z
  .object({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion('type', [button, menu, serverMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    'a select menu takes a whole row',
  );

export const ROWS = z
  .array(row)
  .max(5)
  .refine(
    (rows) => allDifferent(rows.flatMap(({ components }) => components.flatMap((item) => item.custom_id ?? []))),
    'a custom_id is used twice',
  );

const textInput = z
  .object({
    type: z.literal(4),
    custom_id: text(100),
    style: z.literal([1, 2]),
    required: z.boolean().default(true),
    placeholder: z.string().max(100).optional(),
    min_length: z.int().min(0).optional(),
    max_length: z.int().min(1).max(4000).default(4000),
    value: z.string().optional(),
  })
  .refine((input) => (input.min_length ?? 0) <= input.max_length, 'min_length is over max_length')
  .refine((input) => [...(input.value ?? '')].length <= input.max_length, 'the value is over max_length');

const formMenu = menu
  .refine(({ disabled }) => !disabled, 'a menu in a form cannot be disabled')
  .refine(
    ({ required = true, min_values }) => !required || min_values > 0,
    'a required menu needs min_values of 1 or more',
  );

const tickBox = z.object({ type: z.literal(23), custom_id: text(100), default: z.boolean().optional() });

const formPart = z.discriminatedUnion('type', [textInput, formMenu, tickBox]);

export const FIELDS = z
  .array(z.object({ type: z.literal(18), label: text(45), description: text(100).optional(), component: formPart }))
  .min(1)
  .max(5)
  .refine((fields) => allDifferent(fields.map(({ component }) => component.custom_id)), 'a custom_id is used twice');

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type ServerMenu = z.infer<typeof serverMenu>;
export type FormPart = z.infer<typeof formPart>;
