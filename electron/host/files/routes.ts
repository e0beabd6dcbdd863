import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from '../net/page.ts';
import type { Device } from '../store/records.ts';
import { sendError } from './answers.ts';

/** One request from a device that has been let in. */
export interface RouteContext {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly device: Device;
  /** What the groups of the route's path caught. */
  readonly params: readonly string[];
  readonly query: URLSearchParams;
}

/** A way for a file to come into the house or leave it. */
export interface FileRoute {
  readonly method: 'GET' | 'POST';
  readonly path: RegExp;
  readonly ownerOnly: boolean;
  serve(exchange: RouteContext): void | Promise<void>;
}

interface FileRouterDeps {
  readonly authenticate: (token: string) => Device | undefined;
  readonly onError: (error: unknown) => void;
}

/** A request for any other path goes on to `otherwise`. */
export function serveFiles(
  routes: readonly FileRoute[],
  { authenticate: admit, onError: onFault }: FileRouterDeps,
  otherwise: RequestHandler,
): RequestHandler {
  // One upload in hand for each device, which bounds the memory and the disk that they can take.
  const sending = new Set<number>();

  async function serve(request: IncomingMessage, response: ServerResponse, path: string, query: string): Promise<void> {
    const device = admit(/^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
    if (!device) return sendError(response, 401, 'This device has not joined the house.');
    const here = routes.filter((route) => route.path.test(path));
    const route = here.find(({ method }) => method === request.method);
    if (!route)
      return sendError(response, 405, `Use ${here.map(({ method }) => method).join(' or ')} at this address.`);
    if (route.ownerOnly && !device.owner) return sendError(response, 403, 'Only the owner of the house can do that.');

    const parts = route.path.exec(path)?.slice(1) ?? [];
    const exchange = { request, response, device, parts, query: new URLSearchParams(query) };
    if (route.method === 'GET') return route.serve(exchange);
    if (sending.has(device.id)) return sendError(response, 429, 'Another file is being opened. Wait for it.');
    sending.add(device.id);
    try {
      await route.serve(exchange);
    } finally {
      sending.delete(device.id);
    }
  }

  return (request, response) => {
    const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(request.url ?? '') ?? [];
    if (!routes.some((route) => route.path.test(path))) return otherwise(request, response);
    serve(request, response, path, query).catch((error: unknown) => {
      onFault(error);
      if (response.headersSent) response.destroy();
      else sendError(response, 500, 'Something went wrong in the house.');
    });
  };
}
