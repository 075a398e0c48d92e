/** Calls a worker's functions from the page, one at a time. */
import { NOT_LOADED, reasonOf } from './failure.js';

// A function with any parameters is assignable to this.
type Functions = Record<string, (...inputs: never[]) => unknown>;
type Request = { name: string; inputs: never[] };
type Reply = { progress: number } | { result: unknown } | { error: string };

/** In the worker: answers calls to `functions`. */
export function serve(functions: Functions): void {
  self.onmessage = async ({ data: { name, inputs } }: MessageEvent<Request>) => {
    try {
      postMessage({ result: await functions[name](...inputs) } satisfies Reply);
    } catch (error) {
      postMessage({ error: reasonOf(error) } satisfies Reply);
    }
  };
}

/** In the worker: tells the caller what fraction of the current call is done. */
export function reportProgress(progress: number): void {
  postMessage({ progress } satisfies Reply);
}

interface CallOptions {
  /** A call that is aborted while it waits its turn never starts. */
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** On the page. The type parameter is that of the object which the worker passed to `serve`. */
export function connect<F extends Functions>(worker: Worker) {
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error(NOT_LOADED));
  });
  let queue: Promise<unknown> = Promise.resolve();
  failure.catch(() => {});

  function send(request: object, { signal, onProgress }: CallOptions): Promise<unknown> {
    signal?.throwIfAborted();
    worker.postMessage(request);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.result);
      };
    });
  }

  return <Name extends keyof F>(
    name: Name,
    inputs: Parameters<F[Name]>,
    options: CallOptions = {},
  ) => {
    const call = queue.then(() => Promise.race([failure, send({ name, inputs }, options)]));
    queue = call.catch(() => {});
    return call as Promise<Awaited<ReturnType<F[Name]>>>;
  };
}
