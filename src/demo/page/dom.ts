type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so nothing that a member typed is ever read as HTML. */
export function element<Made extends HTMLElement = HTMLElement>(
  tag: string,
  attributes: Attributes = {},
  ...children: (Node | string | false | undefined)[]
): Made {
  const made = document.createElement(tag) as Made;
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function onClick<Target extends HTMLElement>(target: Target, react: (event: Event) => unknown): Target {
  target.addEventListener('click', react);
  return target;
}
