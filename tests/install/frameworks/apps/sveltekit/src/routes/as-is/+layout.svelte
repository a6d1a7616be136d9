<script>
  import { beforeNavigate } from '$app/navigation'
  import { offerForms, offerLinks } from '@webmcp/svelte/lazy'
  import { onMount } from 'svelte'

  const { children } = $props()

  onMount(() => offerForms())
  onMount(() => offerLinks('nav a'))
  beforeNavigate(({ to, cancel }) => to?.params?.name === 'blocked' && cancel())
</script>

<nav>
  {#each ['plain', 'guarded', 'blocked', 'missing', 'slow'] as name}
    <a href="/as-is/{name}">{name}</a>
  {/each}
</nav>
{@render children()}
