import { COLOURS } from '../../src/draw/palette.js';
import { MUD, PLAIN } from '../model/terrain.js';
import { colourOf, currentTheme } from '../view/theme.js';

/** Hands the map's colours to the style sheets, for the tools and the key. */
export function shareColours(): void {
  const theme = currentTheme();
  const colours = {
    floor: theme.floor,
    solid: theme.solid,
    door: colourOf({ toll: 1, friction: PLAIN }, theme),
    mud: colourOf({ toll: 0, friction: MUD }, theme),
    path: theme.path,
    opened: COLOURS.opened,
    pin: COLOURS.pin,
    link: theme.link,
    waiting: theme.waiting,
    glyph: COLOURS.ink,
    ramp: `linear-gradient(to right, ${theme.heat.join()})`,
  };
  for (const [name, colour] of Object.entries(colours))
    document.documentElement.style.setProperty(`--${name}`, colour);
}
