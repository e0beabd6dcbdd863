<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { robotAt } from '../../../shared/protocol/characters.ts';
  import type { Ladder } from '../../../shared/protocol/practice.ts';
  import Query from '../../frame/Query.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { plural, t, tc } from '../../locale/messages.ts';
  import { levelOf, useGames } from '../../table/game-page.ts';
  import { playRatedGame } from '../../table/open-table.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { formatSigned } from '../../ui/format.ts';

  /** The computer players, strongest at the top, with this person in their place among them. */
  const host = useHost();
  const page = useGames().scrabble;
  const you = $derived(host.view?.house.you);
  const ROBOT_COLOUR = 7;

  function play(level: string): void {
    const isNewcomer = host.view?.lobby?.lastGames?.every(({ kind }) => kind !== page.kind);
    void playRatedGame(host, level, isNewcomer ? page.gentleOptions : undefined);
  }

  function describeChance(chance: number): string {
    if (chance < 0.35) return t('A win would be a fine one.');
    return chance > 0.65 ? t('You are the favourite.') : t('It should be close.');
  }
</script>

{#snippet rung({ level, rating, won, drawn, lost }: Ladder['rungs'][number])}
  {const { title, description } = $derived(levelOf(page, level))}
  <li>
    <button class="one-row rung" onclick={() => play(level)}>
      <Avatar name={robotAt(level)} colour={ROBOT_COLOUR} computer={level} size="2.5rem" />
      <span class="grow who">
        <span>
          <span class="sr-only">{tc('against', 'Play')}</span>
          <strong>{robotAt(level)}</strong>
          <span class="small soft">{title}</span>
          {#if won > 0}<Star size="1em" fill="var(--marker)" aria-hidden="true" />{/if}
        </span>
        <span class="small soft">{description}</span>
        {#if won + drawn + lost > 0}
          <span class="small">
            {drawn > 0
              ? t('Won {won}, drawn {drawn}, lost {lost}', { won, drawn, lost })
              : t('Won {won}, lost {lost}', { won, lost })}
          </span>
        {/if}
      </span>
      <strong>{rating}</strong>
    </button>
  </li>
{/snippet}

<section class="stack" aria-labelledby="ladder">
  <h2 id="ladder">{t('The ladder')}</h2>
  <Query wholePage question={{ about: 'ladder' } as const}>
    {#snippet children({ rating, games, change, suggested, rungs })}
      {const downwards = $derived(rungs.toReversed())}
      <div class="card row next">
        <Avatar name={robotAt(suggested)} colour={ROBOT_COLOUR} computer={suggested} size="4.2rem" />
        <p class="grow who">
          <span class="small soft">{t('Your next opponent')}</span>
          <strong>{robotAt(suggested)}</strong>
          <span class="small">{describeChance(rungs.find(({ level }) => level === suggested)?.chance ?? 0.5)}</span>
        </p>
        <Button look="primary" onclick={() => play(suggested)}>{t('Play {name}', { name: robotAt(suggested) })}</Button>
      </div>
      <ol class="card">
        {#each downwards.filter((other) => other.rating > rating) as other (other.level)}{@render rung(other)}{/each}
        {#if you}
          <li class="one-row rung you">
            <Avatar name={you.name} colour={you.colour ?? 0} avatar={you.avatar} size="2.5rem" />
            <span class="grow who">
              <strong class="clip">{you.name}</strong>
              <span class="small">
                {#if change === null}
                  {t('A first guess, until you play.')}
                {:else}
                  {plural(
                    games,
                    '{count} rated game. Last game: {change}.',
                    '{count} rated games. Last game: {change}.',
                    { change: formatSigned(change) },
                  )}
                {/if}
              </span>
            </span>
            <strong>{rating}</strong>
          </li>
        {/if}
        {#each downwards.filter((other) => other.rating <= rating) as other (other.level)}{@render rung(other)}{/each}
      </ol>
      <p class="small">
        {t(
          'A standard game against one computer player counts, unless you take a hint, take a move back, change its level or end the game early. To resign is to lose.',
        )}
      </p>
    {/snippet}
  </Query>
</section>

<style>
  section {
    gap: 0.6rem;
  }
  .next {
    gap: 0.5rem 0.75rem;
    padding: 0.5rem 0.75rem;
  }
  .next p {
    min-width: 7rem;
  }
  .next strong {
    font-size: 1.4rem;
  }
  ol {
    padding: 0.4rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .rung {
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 10px;
    text-align: left;
  }
  button:hover {
    background: var(--paper-sunk);
  }
  .who {
    display: grid;
    line-height: 1.2;
  }
  .you {
    background: var(--chosen);
    color: var(--on-chosen);
  }
</style>
