// The two ways in which the React kits' forms keep their values.
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Controller, useForm } from 'react-hook-form'

function usePlainState(defaults, save) {
  const [values, setValues] = useState(defaults)
  return {
    values: () => values,
    field: (name, draw) =>
      draw({
        value: values[name],
        onChange: (value) => setValues((others) => ({ ...others, [name]: value })),
      }),
    submit(event) {
      event?.preventDefault()
      save(values)
    },
  }
}

function useHookForm(defaultValues, save) {
  const { control, getValues, handleSubmit } = useForm({ defaultValues })
  return {
    values: getValues,
    field: (name, draw) => (
      <Controller name={name} control={control} render={({ field }) => draw(field)} />
    ),
    submit: handleSubmit((values) => save(values)),
  }
}

export function render(root, element) {
  const app = createRoot(root)
  flushSync(() => app.render(element))
  return () => app.unmount()
}

export function mountReact(Form, defaults, root, { save, hookForm, inDialog }) {
  const useValues = hookForm ? useHookForm : usePlainState
  let form
  function App({ onForm }) {
    const latest = useValues(defaults, save)
    onForm(latest)
    return <Form {...latest} inDialog={inDialog} />
  }
  return {
    unmount: render(root, <App onForm={(latest) => (form = latest)} />),
    model: () => form.values(),
  }
}
