// Which names of properties can be on one object. Two that cannot may share a short name.
import { parse } from 'acorn';
import { simple } from 'acorn-walk';

const keysOf = (members) => members.flatMap(({ key }) => key?.name ?? []);

/**
 * From some modules' TypeScript `source` and JavaScript `code`: the names in each class and each literal. And the
 * `loners`, which could meet any other: they may be missing from an object, or are added to a copy of one.
 */
export function companiesIn(files) {
  const loners = files.flatMap(
    ({ source }) => source.match(/(?<=^ {2}(?:readonly )?|[{;] )\w+(?=\?[:(])/gm) ?? [],
  );
  const literals = [];
  const classes = [];
  for (const { code } of files) {
    const noteClass = (node) => {
      const names = keysOf(node.body.body);
      simple(node, {
        MemberExpression: ({ object, property, computed }) => {
          if (object.type === 'ThisExpression' && !computed) names.push(property.name);
        },
      });
      classes.push({ name: node.id?.name, parent: node.superClass?.name, names });
    };
    const noteCopy = ({ properties = [] }) => loners.push(...keysOf(properties));
    simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
      Class: noteClass,
      ObjectExpression: (node) => {
        literals.push(keysOf(node.properties));
        if (node.properties.some(({ type }) => type === 'SpreadElement')) noteCopy(node);
      },
      CallExpression: ({ callee, arguments: given }) => {
        if (callee.property?.name === 'assign') given.forEach(noteCopy);
      },
    });
  }
  const withInherited = ({ parent, names }) => [
    ...names,
    ...classes.filter(({ name }) => parent && name === parent).flatMap(withInherited),
  ];
  return { companies: [...classes.map(withInherited), ...literals], loners: new Set(loners) };
}
