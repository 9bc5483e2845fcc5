/** An element of index.html. */
export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.querySelector(`#${id}`) as T;
}

/** A new element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', action);
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Calls `action` with the value of a group of radio buttons when the user changes it. */
export function onChoice(name: string, action: (value: string) => void): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>(`input[name=${name}]`)) {
    radio.addEventListener('change', () => action(radio.value));
  }
}

export function choose(name: string, value: string): void {
  (document.querySelector(`input[name=${name}][value="${value}"]`) as HTMLInputElement).checked = true;
}

export function onSelect(id: string, action: (value: string) => void): void {
  byId(id).addEventListener('change', () => action(byId<HTMLSelectElement>(id).value));
}

/** Calls `action` with a number field's value at each such event. One that its attributes forbid is marked, and is NaN. */
export function onNumber(id: string, event: 'input' | 'change', action: (value: number) => void): void {
  const input = byId<HTMLInputElement>(id);
  input.addEventListener('input', () => {
    input.ariaInvalid = String(!input.validity.valid);
    input.title = input.validationMessage;
  });
  input.addEventListener(event, () => action(input.validity.valid ? input.valueAsNumber : Number.NaN));
}

/** Whether keys and text that go to `target` belong to a field or a dialog, and not to the page. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('dialog, textarea, input[type=number]') !== null;
}
