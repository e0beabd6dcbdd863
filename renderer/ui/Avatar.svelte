<script lang="ts">
  import { avatarOfComputer } from '../../shared/protocol/characters.ts';
  import { isAvatar, numberOfName, offeredAvatar } from '../../shared/protocol/avatars.ts';

  interface Props {
    name: string;
    /** Slate, for somebody who has no seat. */
    colour?: number;
    /** An older house sends none, and a newer one may send one that this page lacks. */
    avatar?: string | undefined;
    /** The level of a computer player. */
    computer?: string | null;
    /** The width, as a CSS length. Left out, it suits a line of text. */
    size?: string;
  }

  const { name, colour = 7, avatar, computer = null, size }: Props = $props();
  const shown = $derived.by(() => {
    if (computer !== null) return avatarOfComputer(name, computer);
    return isAvatar(avatar) ? avatar : offeredAvatar(numberOfName(name));
  });
</script>

<img src="/assets/avatars/{shown}.svg" alt="" style:--colour="var(--seat-{colour})" style:--size={size} />

<style>
  img {
    --size: 1.9em;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    /* The pale middle keeps a fox from vanishing into red. */
    background: radial-gradient(closest-side, #fff7 30%, #fff0) var(--colour);
    vertical-align: middle;
    pointer-events: none;
    user-select: none;
  }
</style>
