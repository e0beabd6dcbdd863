<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Word from '../board/Word.svelte';
  import KeyList from '../frame/guide/KeyList.svelte';
  import RuleList from '../frame/guide/RuleList.svelte';
  import { usualRules } from '../frame/guide/table-rules.ts';
  import Page from '../frame/Page.svelte';
  import Title from '../frame/Title.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { DIGITAL_KINDS, GAME_NAMES, KINDS } from '../ui/game-names.ts';

  /** The way in to the two lessons, with the usual rules and every key. */
  const { basePath } = useHost().endpoint;

  const LESSONS = {
    scrabble: { word: 'HOME', text: 'Lay a word, join on, use a blank, challenge, and go out with all seven.' },
    bananagrams: { word: 'PEEL', text: 'Build a crossword, peel, dump an awkward tile, and call Bananas.' },
  };
</script>

<Page>
  {#snippet heading()}
    <Title text="How to play" />
  {/snippet}

  {#each DIGITAL_KINDS as kind (kind)}
    {const { title } = GAME_NAMES[kind]}
    <section class="card stack" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="tiles" aria-hidden="true"><Word faces={Array.from(LESSONS[kind].word)} /></span>
      </header>
      <p class="soft">A first game in five short steps. {LESSONS[kind].text}</p>
      <Button look="primary" icon={GraduationCap} onclick={() => navigate(`${basePath}/learn/${kind}`)}>
        Learn {title}
      </Button>
      <details>
        <summary>The usual rules of {title}</summary>
        <div class="stack">
          <RuleList sections={usualRules(kind)} />
          <p class="small soft">A table may choose otherwise. Rules, in its menu, says how it plays.</p>
        </div>
      </details>
    </section>
  {/each}
  <section class="card keys" aria-label="Keys">
    <h2>Keys</h2>
    <div><KeyList kinds={KINDS} /></div>
  </section>
</Page>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  .tiles {
    display: flex;
    font-size: 2.1rem;
  }
  details {
    margin-bottom: -0.5rem;
  }
  .keys {
    grid-column: 1 / -1;
  }
  .keys div {
    columns: 22rem;
    column-gap: 2.5rem;
  }
  .keys div > :global(section) {
    padding-top: 0.75rem;
    break-inside: avoid;
  }
</style>
