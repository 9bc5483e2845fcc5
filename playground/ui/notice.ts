import { byId } from './dom.js';

let timer = 0;
let isTrue: () => boolean = () => true;

/** Shows a message over the page. A fault stays until it is dismissed. */
export function notify(message: string, tone: 'fault' | 'news' = 'fault'): void {
  byId('notice').hidden = false;
  byId('notice').dataset.tone = tone;
  byId('notice-text').textContent = message;
  isTrue = () => true;
  clearTimeout(timer);
  if (tone === 'news') timer = window.setTimeout(dismissNotice, 6000);
}

/** Shows a fault that the user can mend. It goes at the first `reviewNotice` at which it no longer `holds`. */
export function complain(message: string, holds: () => boolean = () => true): void {
  notify(message);
  isTrue = holds;
}

export function reviewNotice(): void {
  if (!isTrue()) dismissNotice();
}

export function dismissNotice(): void {
  byId('notice').hidden = true;
}
