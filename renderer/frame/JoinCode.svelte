<script lang="ts">
  import type { Invitation } from '../../shared/protocol/views.ts';
  import Word from '../board/Word.svelte';
  import { t } from '../locale/messages.ts';
  import Lazy from '../ui/Lazy.svelte';

  /** It takes its size from the font's. */
  const { invitation }: { invitation: Invitation } = $props();
</script>

<div class="row join">
  <div class="qr">
    <Lazy module={import('./Qr.svelte')}>{#snippet children(Qr)}<Qr text={invitation.joinUrl} />{/snippet}</Lazy>
  </div>
  <div class="words">
    <p><strong>{t('Scan with a phone’s camera')}</strong></p>
    <p class="soft">{t('or open this in its browser')}</p>
    <p class="address">{invitation.url.replace(/^http:\/\/|\/$/g, '')}</p>
    <p class="soft">{t('and type the house code')}</p>
    <p class="code">
      <Word faces={invitation.code.split('')} label={t('House code {code}', { code: invitation.code })} />
    </p>
  </div>
</div>

<style>
  .join {
    justify-content: center;
    gap: 0.75em 1.25em;
  }
  .qr {
    flex: 0 1 11em;
    min-height: 11em;
  }
  .words {
    flex: 0 1 13.5em;
    text-align: center;
  }
  .address {
    margin: 0.1em 0 0.3em;
    font-size: 1.2em;
    font-weight: 800;
    user-select: all;
  }
  .code {
    font-size: 2.3em;
    line-height: 1.2;
  }
</style>
