// Small rules that Discord's limits are made of. Lengths count UTF-16 units, the stricter reading.
import { Locale } from 'discord.js';
import { z } from 'zod';

export const text = (most: number): z.ZodString =>
  z
    .string()
    .max(most)
    .refine((value) => value.trim() !== '', 'must not be blank');

/** A field's translations, which have the field's own limits. */
export const translations = (field: z.ZodString) => z.partialRecord(z.enum(Locale), field.nullable()).nullish();

export type Translations = z.infer<ReturnType<typeof translations>>;

export const allDifferent = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
