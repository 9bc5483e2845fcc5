import { XmlElement } from '@rgrove/parse-xml';

/** The elements directly inside `parent`, if there is one: all of them, or those called `name`. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = (parent?.children ?? []).filter((child) => child instanceof XmlElement);
  return name === undefined ? elements : elements.filter((element) => element.name === name);
}
