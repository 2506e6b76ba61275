/** Where one built-in list's words come from. Its corrections are in data/patches. */
export interface Recipe {
  /** The files, as `package/file`, that state the terms of its sources. */
  readonly licences: readonly string[];
  /** Its sources' words, without names. */
  entries(): Iterable<string>;
  /** Words that most speakers know. Those that are not entries are left out. */
  everyday(): readonly string[];
}
