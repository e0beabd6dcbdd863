<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Search from '@lucide/svelte/icons/search';
  import type { JudgeMessage } from '../../shared/protocol/client-messages.ts';
  import { splitWords } from '../../shared/words/verdict.ts';
  import Banners from '../frame/Banners.svelte';
  import Verdict from '../frame/Verdict.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/form/Select.svelte';
  import Notice from '../ui/Notice.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';
  import { playSound } from '../ui/sounds.ts';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';
  import WordInput from '../ui/WordInput.svelte';

  const link = useHost();
  let line = $state('');
  let doubt = $state.raw<JudgeMessage | null>(null);
  const answer = $derived(doubt && link.ruling?.number === doubt.number ? link.ruling.answer : undefined);
  const ruling = $derived(answer?.ok ? answer.value : undefined);

  const lists = $derived(link.view?.lobby?.lists ?? []);
  let chosen = $state<string>();
  const list = $derived(lists.find(({ id }) => id === (chosen ?? link.view?.lobby?.usualList)));

  keepScreenOn();

  $effect(() => {
    if (link.online && doubt && !answer) link.askTheJudge(doubt);
  });

  onChange(
    () => answer,
    () => answer && playSound(ruling?.good ? 'turn' : 'refusal'),
  );

  function ask(words: string, naming: boolean): void {
    doubt = { number: Math.max(doubt?.number ?? 0, link.ruling?.number ?? 0) + 1, line: words, naming, list: list?.id };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    ask(line, false);
    line = '';
  }
</script>

<main>
  <header>
    <Button icon={ArrowLeft} label="Home" onclick={() => goHome(link.endpoint)} />
    <h1>Word judge</h1>
    {#if ruling && !ruling.good && ruling.words.length > 1 && ruling.named.length === 0}
      <Button icon={Search} onclick={() => ask(doubt?.line ?? '', true)}>Which?</Button>
    {/if}
  </header>
  <form onsubmit={submit}>
    <WordInput label="Words to judge" bind:line />
    <Button
      submit
      look="primary"
      icon={Gavel}
      disabledBecause={splitWords(line).length > 0 ? undefined : describeRefusal({ code: 'nothing-to-judge' })}
    >
      Judge
    </Button>
  </form>
  <div class="felt">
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
        {:else if doubt && !answer}
          Asking the judge…
        {:else}
          Type every word of the play, with spaces between. One verdict covers them all.
        {/if}
      </p>
    {/if}
  </div>
  <div class="list">
    <Select
      label="Word list"
      value={list?.id}
      choices={lists.map(({ id, name }) => [id, name] as const)}
      onchange={(id) => ([chosen, doubt] = [id, null])}
    />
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
  header,
  form {
    display: flex;
    gap: 0.5rem;
  }
  header {
    align-items: center;
  }
  h1 {
    flex: 1;
    font-size: clamp(1.35rem, 5vmin, 2.25rem);
  }
  form {
    font-size: clamp(1rem, 2.8vmin, 1.6rem);
  }
  form > :global(button) {
    flex: none;
  }
  .felt {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6em;
    border-radius: var(--radius);
    background: var(--felt);
    box-shadow: 0 0 0 3px var(--frame);
    color: var(--on-felt);
    font-size: clamp(1.1rem, 3.5vmin, 2rem);
    text-align: center;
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
