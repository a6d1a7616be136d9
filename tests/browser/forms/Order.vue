<script setup>
import { useWebMCPForm } from '@webmcp/vue'
import { computed, reactive, ref, shallowRef, useTemplateRef } from 'vue'
import { EMPTY, locks } from './order.js'

const props = defineProps(['describe', 'lock'])
const current = shallowRef(props.describe)
const values = reactive(structuredClone(EMPTY))
const isShown = ref(true)

const show = (next) => (isShown.value = next)
const setValues = (change) => Object.assign(values, change)
const read = () => JSON.parse(JSON.stringify(values))
const options = computed(() => ({
  enabled: true,
  ...current.value({ values: read(), show, setValues }),
}))
const KEYS = [
  'name',
  'description',
  'enabled',
  'autoSubmit',
  'resetOnSuccess',
  'resultFormat',
  'execute',
  'formatOutput',
  'onError',
  'annotations',
  'inputSchema',
  'fill',
  'middleware',
  'unavailable',
  'actsOn',
  'scope',
]

const { stop: _, ...tool } = useWebMCPForm(
  useTemplateRef('form'),
  Object.fromEntries(KEYS.map((key) => [key, computed(() => options.value[key])])),
)
const locked = computed(() => locks(props.lock, tool.isExecuting.value))

defineExpose({
  read,
  show,
  update: (next) => (current.value = next),
  state: () => ({ ...reactive(tool) }),
})
</script>

<template>
  <section v-if="isShown">
    <form ref="form">
      <fieldset :disabled="locked.fieldset">
        <input v-model="values.text" name="text" :disabled="locked.field" />
        <input v-model="values.number" name="number" type="number" min="1" />
        <input v-model="values.date" name="date" type="date" />
        <textarea v-model="values.note" name="note" :readonly="locked.readonly" />
        <select v-model="values.size" name="size">
          <option>s</option>
          <option>m</option>
        </select>
        <select v-model="values.extras" name="extras" multiple>
          <option>a</option>
          <option>b</option>
          <option>c</option>
        </select>
        <input v-model="values.gift" name="gift" type="checkbox" />
        <input v-model="values.speed" name="speed" type="radio" value="slow" />
        <input v-model="values.speed" name="speed" type="radio" value="fast" />
      </fieldset>
      <button name="intent" value="buy" :disabled="locked.button">Buy</button>
    </form>
  </section>
  <p v-else>Thank you</p>
</template>
