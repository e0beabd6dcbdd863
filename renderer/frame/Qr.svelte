<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../locale/messages.ts';

  const { text }: { text: string } = $props();
  const code = $derived(encode(text, { ecc: 'M', border: 3 }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t('QR code to join')} shape-rendering="crispEdges">
  <path d={path} fill="#21140c" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6%;
    background: #fff;
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
