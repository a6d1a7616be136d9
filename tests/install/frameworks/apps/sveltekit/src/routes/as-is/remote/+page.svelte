<script>
  import { saveNickname } from './nickname.remote.js'
</script>

<form {...saveNickname} toolname="save_nickname" tooldescription="Saves it." toolautosubmit>
  <label>
    Nickname
    {#each saveNickname.fields.nickname.issues() ?? [] as issue}
      <p class="issue">{issue.message}</p>
    {/each}
    <input {...saveNickname.fields.nickname.as('text')} />
  </label>
  <p>{saveNickname.result?.message}</p>
  <button>Save</button>
</form>
