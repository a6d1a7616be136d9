<script>
  import { enhance } from '$app/forms'

  const { form } = $props()
</script>

<form method="POST" use:enhance toolname="save_nickname" tooldescription="Saves it." toolautosubmit>
  <label>
    Nickname <input name="nickname" aria-invalid={!!form?.error} aria-describedby="error" />
  </label>
  <p id="error">{form?.error}</p>
  <p>{form?.message}</p>
  <button>Save</button>
</form>
