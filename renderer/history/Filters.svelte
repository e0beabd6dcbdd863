<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Dices from '@lucide/svelte/icons/dices';
  import Users from '@lucide/svelte/icons/users';
  import X from '@lucide/svelte/icons/x';
  import type { PlayerSummary } from '../../shared/protocol/history.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { formatDate } from '../ui/dates.ts';
  import Field from '../ui/form/Field.svelte';
  import Picker from '../ui/form/Picker.svelte';
  import SettingCard from '../ui/form/SettingCard.svelte';
  import SettingCards from '../ui/form/SettingCards.svelte';
  import { search } from './search.svelte.ts';

  /** Whose games are listed, of which game, and from when. */
  const host = useHost();
  const pages = Object.values(useGames());
  const { filter } = $derived(search);
  let players = $state.raw<readonly PlayerSummary[]>([]);
  void host.ask({ about: 'players' }).then((answer) => answer.ok && (players = answer.value));
  const name = $props.id();

  const when = $derived.by(() => {
    const [from, to] = [filter.from, filter.to].map((day) => day && formatDate(Date.parse(`${day}T00:00`)));
    if (from) return to ? t('{from} to {to}', { from, to }) : t('From {from}', { from });
    return to ? t('Until {to}', { to }) : t('Any time');
  });
</script>

{#snippet face(player: PlayerSummary | undefined)}
  {const chosen = $derived(filter.person === player?.person)}
  <label class={['option', { chosen }]}>
    <input type="radio" {name} checked={chosen} onchange={() => search.show({ ...filter, person: player?.person })} />
    {#if player}<Avatar {...player} size="2.75rem" />{:else}<span class="centred anyone"><Users size={28} /></span>{/if}
    <span class="clip">{player?.name ?? t('Anyone')}</span>
  </label>
{/snippet}

{#snippet dateField(label: string, end: 'from' | 'to')}
  <Field {label}>
    {#snippet children(id)}
      <input
        {id}
        type="date"
        value={filter[end] ?? ''}
        onchange={({ currentTarget }) => search.show({ ...filter, [end]: currentTarget.value })}
      />
    {/snippet}
  </Field>
{/snippet}

<section class="card" role="search" aria-label={t('Find a game')}>
  <div class="faces" role="radiogroup" aria-label={t('Person')}>
    {@render face(undefined)}
    {#each players as player (player.person)}{@render face(player)}{/each}
  </div>
  <div class="cards">
    <SettingCards>
      <Picker
        label={t('Game')}
        icon={Dices}
        value={filter.kind}
        choices={[[undefined, t('Any game')], ...pages.map(({ kind, title }) => [kind, title] as const)]}
        onchange={(kind) => search.show({ ...filter, kind })}
      />
      <SettingCard
        label={t('When')}
        icon={CalendarDays}
        text={when}
        isSpecial={Boolean(filter.from) || Boolean(filter.to)}
      >
        {#snippet children(close)}
          {@render dateField(t('From'), 'from')}
          {@render dateField(t('To'), 'to')}
          <Button look="primary" onclick={close}>{t('Done')}</Button>
        {/snippet}
      </SettingCard>
    </SettingCards>
  </div>
  {#if search.isFiltered}
    <span class="all">
      <Button look="quiet" icon={X} onclick={() => search.show({})}>{t('Show every game')}</Button>
    </span>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
  }
  .faces {
    display: flex;
    flex: 100 1 20rem;
    flex-wrap: wrap;
    gap: 0.2rem;
    /* Half of a row shows that there are more. */
    max-height: 12rem;
    /* Room for the focus ring, which the scrolling would cut off. */
    padding: 5px;
    overflow-y: auto;
  }
  label {
    flex: none;
    flex-direction: column;
    width: 3.9rem;
    padding: 0.35rem 0.2rem 0.2rem;
    font-size: 0.85rem;
    font-weight: 800;
  }
  label:not(.chosen) {
    background: none;
  }
  .clip {
    max-width: 100%;
  }
  .anyone {
    height: 2.75rem;
  }
  .cards {
    flex: 1 1 19rem;
  }
  .all {
    width: 100%;
  }
</style>
