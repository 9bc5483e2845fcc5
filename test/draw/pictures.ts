import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { drawPng } from '../../src/draw/png.js';
import { drawSvg } from '../../src/draw/svg.js';

/** A scene's PNG, with the colour at a position as `#rrggbb`. */
export function pngOf(scene) {
  const { width, height, data, palette } = decode(drawPng(scene));
  const hex = (channels) => `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  return { width, height, at: (x, y) => hex(palette[data[Math.floor(y) * width + Math.floor(x)]]) };
}

/** The elements of a scene's SVG that have a name. */
export function elementsOf(scene, name) {
  const under = (node) => (node.children ?? []).flatMap((child) => [child, ...under(child)]);
  return under(parseXml(drawSvg(scene)).root).filter((node) => node.name === name);
}

export const textsOf = (scene) => elementsOf(scene, 'text').map(({ text }) => text);
