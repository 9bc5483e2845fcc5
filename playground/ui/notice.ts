import { byId } from './dom.js';

let timer = 0;

/** Shows a message over the page. A fault stays until it is dismissed. */
export function notify(message: string, tone: 'fault' | 'news' = 'fault'): void {
  byId('notice').hidden = false;
  byId('notice').dataset.tone = tone;
  byId('notice-text').textContent = message;
  clearTimeout(timer);
  if (tone === 'news') timer = window.setTimeout(dismissNotice, 6000);
}

export function dismissNotice(): void {
  byId('notice').hidden = true;
}
