/** Joins the state machine to the browser: its address, its other tabs and its lifetime. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Event, initialState, type Packet, transition } from './machine.js';
import { findScheme, SCHEMES } from './schemes.js';
import type { State } from './state.js';

/** Returns why the event was refused, or `undefined` if it was not. */
export type Dispatch = (event: Event) => string | undefined;

export interface Tab {
  readonly state: State;
  readonly dispatch: Dispatch;
}

const linkInAddress = (): string | undefined =>
  /[#&]key=/.test(location.hash) ? location.href : undefined;

function stateFromAddress(): State {
  const fields = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  return initialState(findScheme(fields.get('set')) ?? SCHEMES[0], fields.get('mitm') === '1');
}

/**
 * The settings go in the fragment, and the query is dropped. A link then differs from this address
 * in its fragment alone, so opening it here does not reload the page and lose the secret key.
 */
function saveSettings({ scheme, mallory }: State): void {
  const fields = new URLSearchParams();
  if (scheme !== SCHEMES[0]) fields.set('set', scheme.name);
  if (mallory) fields.set('mitm', '1');
  const address = new URL(location.pathname, location.href);
  address.hash = fields.toString();
  if (address.href !== location.href) history.replaceState(null, '', address);
}

/** `onBadLink` hears of a link in the address bar that was refused. */
export function useTab(onBadLink: (link: string, reason: string) => void): Tab {
  const [state, setState] = useState(stateFromAddress);
  const latest = useRef(state);
  const tabs = useMemo(() => new BroadcastChannel('tracezero key exchange 2'), []);

  const dispatch: Dispatch = (event) => {
    try {
      const { state, packets } = transition(latest.current, event);
      if (state.own !== latest.current.own) latest.current.own.secretKey.fill(0);
      latest.current = state;
      for (const packet of packets) tabs.postMessage(packet);
    } catch (error) {
      return (error as Error).message;
    }
    saveSettings(latest.current);
    setState(latest.current);
    return undefined;
  };

  useLayoutEffect(() => {
    function follow(link: string, event: Event): boolean {
      const reason = dispatch(event);
      if (reason !== undefined) onBadLink(link, reason);
      saveSettings(latest.current);
      return reason === undefined;
    }
    tabs.onmessage = ({ data }: MessageEvent<Packet>) => dispatch({ type: 'packet', packet: data });
    addEventListener('hashchange', () => {
      const link = linkInAddress();
      if (link) follow(link, { type: 'paste', text: link });
    });
    addEventListener('pagehide', () => dispatch({ type: 'close' }));
    addEventListener('pageshow', ({ persisted }) => persisted && dispatch({ type: 'open' }));
    const link = linkInAddress();
    if (!link || !follow(link, { type: 'open', link })) dispatch({ type: 'open' });
  }, []);
  return { state, dispatch };
}
