<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Choice from '../ui/form/Choice.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import LanguageButtons from './LanguageButtons.svelte';

  /** With `lettersFor`, only the size of letters, for the player of that name on this device. */
  const { lettersFor }: { lettersFor?: string } = $props();
  const host = useHost();

  function chooseLetters(largeLetters: boolean): void {
    preferences.largeLetters = largeLetters;
    const you = host.view?.house.you;
    // An older house keeps no looks.
    if (you?.avatar === undefined) return;
    void host.send({ type: 'set-look', name: lettersFor ?? you.name, largeLetters }, ['too-many-people', 'owner-only']);
  }
</script>

{#if lettersFor === undefined}
  <LanguageButtons />
  <Choice
    label={t('Sound')}
    value={preferences.sound}
    choices={[
      [true, t('On')],
      [false, t('Off')],
    ]}
    onchange={(sound: boolean) => (preferences.sound = sound)}
  />
  <Choice
    label={t('Reactions')}
    value={preferences.reactions}
    choices={[
      [true, t('Show')],
      [false, t('Mute')],
    ]}
    onchange={(shown: boolean) => (preferences.reactions = shown)}
  />
  <Choice
    label={t('Look')}
    value={preferences.theme}
    choices={[
      ['system', t('Follow this device')],
      ['light', t('Light')],
      ['dark', t('Dark')],
    ]}
    onchange={(theme: typeof preferences.theme) => (preferences.theme = theme)}
  />
{/if}
<Choice
  label={t('Letters')}
  value={preferences.largeLetters}
  choices={[
    [false, t('Usual')],
    [true, t('Large')],
  ]}
  onchange={chooseLetters}
/>
