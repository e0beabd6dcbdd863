<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Search from '@lucide/svelte/icons/search';
  import { onDestroy } from 'svelte';
  import type { Result } from '../../shared/base/result.ts';
  import type { Ruling } from '../../shared/protocol/dictionary.ts';
  import type { QuestionAbout } from '../../shared/protocol/questions.ts';
  import type { Refusal } from '../../shared/protocol/refusals.ts';
  import { splitWords } from '../../shared/words/verdict.ts';
  import Banners from '../frame/Banners.svelte';
  import Verdict from '../frame/Verdict.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { listChoices } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import WordInput from '../ui/form/WordInput.svelte';
  import Notice from '../ui/Notice.svelte';
  import { describeRefusal } from '../ui/refusals.ts';
  import { playSound } from '../ui/sounds.ts';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';

  const host = useHost();
  let line = $state('');
  let question = $state.raw<QuestionAbout<'judge'> | null>(null);
  let answer = $state.raw<Result<Ruling, Refusal>>();
  const ruling = $derived(answer?.ok ? answer.value : undefined);

  const lists = $derived(host.view?.lobby?.lists ?? []);
  let chosen = $state<string>();
  const list = $derived(lists.find(({ id }) => id === (chosen ?? host.view?.lobby?.usualList)));

  keepScreenOn();
  onDestroy(() => (question = null));

  async function ask(words: string, naming: boolean): Promise<void> {
    const asked = { about: 'judge', line: words, naming, list: list?.id } as const;
    [question, answer] = [asked, undefined];
    const given = await host.ask(asked);
    if (question !== asked) return;
    answer = given;
    playSound(ruling?.good ? 'turn' : 'refusal');
  }

  function chooseList(id: string | undefined): void {
    [chosen, question, answer] = [id, null, undefined];
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void ask(line, false);
    line = '';
  }
</script>

<main>
  <header class="one-row">
    <Button icon={ArrowLeft} label={t('Home')} onclick={() => goHome()} />
    <h1>{t('Word judge')}</h1>
    {#if ruling && !ruling.good && ruling.words.length > 1 && ruling.named.length === 0}
      <Button icon={Search} onclick={() => ask(question?.line ?? '', true)}>{t('Which?')}</Button>
    {/if}
  </header>
  <form onsubmit={submit}>
    <WordInput label={t('Words to judge')} bind:line />
    <Button
      submit
      look="primary"
      icon={Gavel}
      disabledBecause={splitWords(line).length > 0 ? undefined : describeRefusal({ code: 'nothing-to-judge' })}
    >
      {t('Judge')}
    </Button>
  </form>
  <div class="felt felt-message">
    {#if ruling && line === ''}
      <Verdict
        words={ruling.words}
        good={ruling.good}
        named={ruling.named}
        language={list?.language ?? 'english'}
        list={list?.id}
      />
    {:else}
      <Gavel size="3em" />
      <p role="status">
        {#if answer?.ok === false}
          {describeRefusal(answer.refusal)}
        {:else if question && !answer}
          {t('Asking the judge…')}
        {:else}
          {t('Type every word of the play, with spaces between. One verdict covers them all.')}
        {/if}
      </p>
    {/if}
  </div>
  <div class="list">
    <Select label={t('Word list')} value={list?.id} choices={listChoices(lists)} onchange={chooseList} />
  </div>
</main>
<Banners />
<Notice />

<style>
  main {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: 0.6rem;
    height: 100dvh;
    padding: clamp(0.6rem, 2.5vmin, 1.5rem);
    padding-bottom: 0.5rem;
  }
  h1 {
    flex: 1;
    font-size: clamp(1.35rem, 5vmin, 2.25rem);
  }
  form {
    display: flex;
    gap: 0.5rem;
    font-size: clamp(1rem, 2.8vmin, 1.6rem);
  }
  form > :global(button) {
    flex: none;
  }
  .felt {
    position: relative;
    justify-items: center;
    gap: 0.6em;
    border-radius: var(--radius);
    box-shadow: 0 0 0 3px var(--frame);
    font-size: clamp(1.1rem, 3.5vmin, 2rem);
  }
  .felt > p {
    max-width: 24em;
    padding: 0 1em;
  }
  .list {
    justify-self: center;
    width: min(100%, 24rem);
  }
  .list :global(label) {
    flex: none;
  }
</style>
