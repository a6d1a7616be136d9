<script lang="ts">
  import type { FormContext } from '@webmcp/core'
  import { attachForm, FieldError } from '@webmcp/svelte'
  import { untrack } from 'svelte'
  import { superForm, type SuperValidated } from 'sveltekit-superforms'

  type Profile = SuperValidated<{ nickname: string }>
  type Result = { type: string; data?: { form?: Profile } }

  const { data }: { data: { form: Profile } } = $props()
  let submitted = new FormData()
  let answer = (_: Result) => {}
  const { form, enhance, submitting } = superForm(
    untrack(() => data.form),
    {
      // The fields may have changed while middleware waited.
      onSubmit({ formData }) {
        for (const name of [...formData.keys()]) formData.delete(name)
        for (const [name, value] of submitted) formData.append(name, value)
      },
      onResult: ({ result }) => answer(result),
    },
  )

  async function execute(sent: FormData, { forwardSubmit }: FormContext) {
    if ($submitting) throw new Error('The form is being saved.')
    const result = await new Promise<Result>((resolve) => {
      submitted = sent
      answer = resolve
      forwardSubmit!()
    })
    if (result.type === 'error') throw new Error('The request failed.')
    const { errors = {}, message = 'Saved.' } = result.data?.form ?? {}
    if (result.type === 'failure') throw new FieldError(Object.entries(errors))
    return message
  }
  const tool = {
    name: 'save_profile',
    description: 'Saves the profile.',
    ownsSubmit: true,
    execute,
  }
</script>

<form method="POST" use:enhance {@attach attachForm(() => tool)}>
  <input name="nickname" bind:value={$form.nickname} />
  <button>Save</button>
</form>
