/** A number to three significant figures. */
export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const ratio = (value: number): string => `${value < 100 ? value.toFixed(1) : Math.round(value)}x`;

/** Prints a Markdown table under a heading. The keys of the rows are its columns. */
export function table(title: string, rows: Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((column) => row[column] ?? '')),
  ];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
