<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../shared/base/lists.ts';
  import { HOUSE_CODE_LENGTH, LIMITS } from '../../shared/protocol/limits.ts';
  import Tile from '../board/Tile.svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import { useHost, type ConnectionProblem } from '../link/host-client.svelte.ts';
  import { isVisiting, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    problem: ConnectionProblem;
    /** Letters on the screen, for a device with no keyboard. */
    keys?: Snippet<[code: string, onchange: (code: string) => void]>;
  }

  const { problem, keys }: Props = $props();
  const host = useHost();
  let code = $state('');

  const OLD_OWNER_LINK = t(
    'The owner’s link changes each time Tilehouse starts. Open the new one, which it printed when it last started.',
  );
  const WHERE_THE_CODE_IS = t('It is under the QR code, on the screen of the computer that runs the game.');
  const MESSAGES: Record<ConnectionProblem, { title: string; text: string; action?: 'code' | 'retry' | 'reload' }> = {
    'code-needed': { title: t('What is the house code?'), text: WHERE_THE_CODE_IS, action: 'code' },
    'wrong-code': { title: t('That is not the house code'), text: WHERE_THE_CODE_IS, action: 'code' },
    'too-many-tries': {
      title: t('Too many tries'),
      text: t('Wait {seconds} seconds, and try again. After very many, it can take five minutes.', {
        seconds: LIMITS.codeTryEveryMs / 1000,
      }),
      action: 'code',
    },
    removed: {
      title: t('You have left this house'),
      text: t('Its owner removed this device. Ask for the new code.'),
      action: 'code',
    },
    'house-closed': {
      title: t('The house is closed'),
      text: t(
        'Its owner can open it with Invite, and this page will then come in by itself. If the house is yours, open the link that Tilehouse printed when it started.',
      ),
    },
    'house-full': {
      title: t('The house is full'),
      text: t('It takes {limit} connections. Still trying…', { limit: LIMITS.connections }),
    },
    'cannot-save': { title: t('The host cannot save'), text: t('Its disk may be full. Still trying…') },
    displaced: {
      title: t('Open in another tab'),
      text: t('This game has moved to a copy of this tab.'),
      action: 'retry',
    },
    'other-version': {
      title: t('Another version'),
      text: t('That house runs a different version of Tilehouse.'),
      action: 'reload',
    },
    'bad-message': { title: t('The host hung up'), text: t('It could not read what this page sent.'), action: 'retry' },
    'too-fast': {
      title: t('Too fast'),
      text: t('The host takes {limit} messages a second. Reconnecting…', {
        limit: LIMITS.messagesPerSecond,
      }),
    },
    'too-slow': { title: t('The connection is very slow'), text: t('Still trying…') },
    'owner-only': { title: t('Only the owner can visit'), text: t('On this device, open the other house’s own link.') },
    'bad-address': { title: t('That is not an address'), text: t('An address looks like 192.168.1.20:7464.') },
    'unknown-name': { title: t('No such house'), text: t('That name is not known on this network.'), action: 'retry' },
    'not-local': {
      title: t('That is not on your network'),
      text: t('Tilehouse visits houses on local networks only.'),
    },
    'no-answer': {
      title: t('Nobody answers'),
      text: t('Check that the house is open, and on the same network. Still trying…'),
    },
    'not-a-house': {
      title: t('That is not a Tilehouse'),
      text: t('What answered there made no sense.'),
      action: 'retry',
    },
  };
  const { title, text, action } = $derived.by(() => {
    const isOldLink = host.cameAsOwner && !isVisiting() && ['code-needed', 'house-closed'].includes(problem);
    return isOldLink
      ? { ...MESSAGES[problem], title: t('This link is out of date'), text: OLD_OWNER_LINK }
      : MESSAGES[problem];
  });

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    host.connect({ code });
  }

  /** The last letter sends the code, and the next one starts afresh. */
  function enterByKeys(typed: string): void {
    code = typed.length > HOUSE_CODE_LENGTH ? typed.slice(-1) : typed;
    if (code.length === HOUSE_CODE_LENGTH) host.connect({ code });
  }
</script>

<MessageScreen {title}>
  <p class="soft">{text}</p>
  {#if text === OLD_OWNER_LINK && action === 'code'}
    <p class="soft">{t('Or come in as a guest, with the house code.')}</p>
  {/if}
  {#if action === 'code'}
    <form class="stack" onsubmit={enter}>
      <div class="rack">
        {#each range(HOUSE_CODE_LENGTH) as place (place)}
          <span class={['place', { next: place === code.length }]} aria-hidden="true">
            {#if place < code.length}<Tile face={code.charAt(place).toUpperCase()} />{/if}
          </span>
        {/each}
        <input
          type="text"
          aria-label={t('House code')}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          bind:value={() => code, (typed) => (code = typed.replace(/\s/g, '').slice(0, HOUSE_CODE_LENGTH))}
          onclick={({ currentTarget }) => currentTarget.setSelectionRange(code.length, code.length)}
          {@attach !keys && ((input) => input.focus())}
        />
      </div>
      {@render keys?.(code, enterByKeys)}
      <Button submit look="primary" disabledBecause={code === '' ? t('Type the five letters first.') : undefined}>
        {t('Come in')}
      </Button>
    </form>
  {:else if action === 'retry'}
    <Button look="primary" onclick={() => host.connect()}>
      {problem === 'displaced' ? t('Use it here') : t('Try again')}
    </Button>
  {:else if action === 'reload'}
    <Button look="primary" onclick={() => location.reload()}>{t('Reload')}</Button>
  {/if}
  {#if isVisiting()}<Button onclick={() => navigate('/')}>{t('Back to my house')}</Button>{/if}
</MessageScreen>

<style>
  .rack {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.08em;
    padding: 0.2em;
    border-radius: 0.25em;
    background: var(--felt);
    font-size: min(3.5rem, 12.5vw);
  }
  .rack:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .place {
    width: 1em;
    height: 1em;
    border-radius: 0.14em;
    background: #0004;
  }
  .rack:focus-within .next {
    box-shadow: inset 0 0 0 0.05em var(--marker);
  }
  /* It takes the taps and the typing, and the tiles show what it holds. */
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    font-size: 1rem;
    opacity: 0;
  }
</style>
