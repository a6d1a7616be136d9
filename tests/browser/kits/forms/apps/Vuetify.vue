<script setup>
import dayjs from 'dayjs'
import { reactive, ref } from 'vue'
import { CITIES, COLOURS, initial, PLANS, ROOMS, SIZES, TOOL } from './choices.js'

const { save, inDialog } = defineProps(['save', 'inDialog'])
const formRef = ref()
const isOpen = ref(true)
const form = reactive({ ...initial(), start: dayjs(initial().start).toDate() })
const nameRules = [(name) => name.length >= 3 || 'The name is too short']
const model = () => ({ ...form, start: dayjs(form.start).format('YYYY-MM-DD') })

async function submit() {
  const { valid } = await formRef.value.validate()
  if (valid) save(model())
}
defineExpose({ model })
</script>

<template>
  <component :is="inDialog ? 'v-dialog' : 'v-sheet'" v-model="isOpen">
    <v-card title="Member">
      <v-form ref="formRef" v-bind="TOOL" @submit.prevent="submit">
        <v-text-field v-model="form.name" label="Full name" :rules="nameRules" />
        <v-select v-model="form.plan" label="Plan" :items="PLANS" item-title="label" />
        <v-select
          v-model="form.colours"
          label="Colours"
          :items="COLOURS"
          item-title="label"
          multiple
        />
        <v-autocomplete v-model="form.city" label="City" :items="CITIES" item-title="label" />
        <v-select v-model="form.room" label="Room" :items="ROOMS" item-title="label" />
        <v-switch v-model="form.active" label="Active" />
        <v-checkbox v-model="form.terms" label="Terms" />
        <v-radio-group v-model="form.size" label="Size">
          <v-radio v-for="one in SIZES" :key="one.value" v-bind="one" />
        </v-radio-group>
        <v-number-input v-model="form.price" label="Price" :precision="2" :min="0" :max="100" />
        <v-date-input v-model="form.start" label="Start" />
        <v-btn v-if="!inDialog" type="submit">Save</v-btn>
      </v-form>
      <v-card-actions v-if="inDialog">
        <v-btn @click="isOpen = false">Cancel</v-btn>
        <v-btn data-webmcp-submit @click="submit">Save</v-btn>
      </v-card-actions>
    </v-card>
  </component>
</template>
