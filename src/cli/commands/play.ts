import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../base/checks.js';
import { printLines, tell } from '../console.js';
import { causeOf } from '../files.js';
import { examples } from '../help.js';

const HOST = '127.0.0.1';
/** The same port each time keeps bookmarked links working. */
const USUAL_PORT = 9376;
/** The page may run its own scripts and its kernel, and reach no other host. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

interface Options {
  port?: number;
  open: boolean;
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('draw maps and watch the searches at work, in a browser')
    .option(
      '--port <number>',
      `where to serve (default: ${USUAL_PORT} or, if that is taken, any free port)`,
      portOf,
    )
    .option('--no-open', 'only print the address')
    .addHelpText(
      'after',
      examples(
        ['Open the playground', 'play'],
        ['Serve it on a port of your choice', 'play --port 8080 --no-open'],
      ),
    )
    .action(play);
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

async function play({ port, open }: Options): Promise<void> {
  const server = await pageServer();
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await printLines([`The playground is at ${address}`, 'Stop it with Ctrl-C.']);
  if (!open) return;
  const { default: openInBrowser } = await import('open');
  const complain = (): void => tell('no browser could be started; open the address yourself');
  await openInBrowser(address).then((opener) => opener.on('error', complain), complain);
}

/** sirv lists the page's files once, and answers for no other path. */
async function pageServer(): Promise<Server> {
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  const serve = sirv(fileURLToPath(new URL('playground', import.meta.url)), {
    setHeaders(response, path) {
      response.setHeader('Content-Security-Policy', POLICY);
      // An asset's name holds its hash. From the cache, an open page can still start workers once we have stopped.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return createServer((request, response) => {
    // The page needs no ranges, and sirv throws on one that ends before it starts.
    request.headers.range = undefined;
    serve(request, response);
  });
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw new InputError(`port ${port}: ${causeOf(error)}; choose another with --port`);
  }
}
