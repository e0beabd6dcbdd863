<script lang="ts">
  import icon from '../ui/icon.svg';
</script>

<span><img src={icon} alt="" /> Tilehouse</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    font-weight: 900;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
  img {
    width: 1.45em;
    height: 1.45em;
    margin-top: -0.15em;
    filter: drop-shadow(0 0.06em 0.06em #0005);
  }
</style>
