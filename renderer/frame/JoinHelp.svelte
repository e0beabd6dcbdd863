<script lang="ts"></script>

<section aria-label="If a phone cannot connect">
  <h3>Can’t get in?</h3>
  <ul>
    <li><strong>Same Wi-Fi?</strong> A guest network keeps devices apart, and mobile data will not do.</li>
    <li><strong>VPN?</strong> Turn it off, on the phone and on the computer.</li>
    <li><strong>Firewall?</strong> Allow Tilehouse on private networks in the computer’s settings.</li>
  </ul>
</section>

<style>
  section {
    padding: 0.75em 1em;
    border-radius: 0.75em;
    background: var(--accent-wash);
    text-align: left;
  }
  h3 {
    font-size: 1.1em;
  }
  li {
    margin-top: 0.25em;
  }
</style>
