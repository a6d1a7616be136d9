<script setup>
import { reactive, ref } from 'vue'
import { CITIES, COLOURS, initial, PLANS, ROOMS, SIZES, TOOL } from './choices.js'

const { save, inDialog } = defineProps(['save', 'inDialog'])
const formRef = ref()
const isOpen = ref(true)
const form = reactive(initial())
const rules = {
  name: [
    { required: true, message: 'Please input a name', trigger: 'blur' },
    { min: 3, message: 'The name is too short', trigger: 'blur' },
  ],
}
const submit = () => formRef.value.validate((isValid) => void (isValid && save(form)))
defineExpose({ model: () => form })
</script>

<template>
  <component :is="inDialog ? 'el-dialog' : 'el-card'" v-model="isOpen" title="Member">
    <el-form ref="formRef" v-bind="TOOL" :model="form" :rules="rules" @submit.prevent="submit">
      <el-form-item label="Full name" prop="name">
        <el-input v-model="form.name" />
      </el-form-item>
      <el-form-item label="Plan">
        <el-select v-model="form.plan" placeholder="Choose a plan" clearable>
          <el-option v-for="one in PLANS" :key="one.value" v-bind="one" />
        </el-select>
      </el-form-item>
      <el-form-item label="Colours">
        <el-select v-model="form.colours" multiple collapse-tags>
          <el-option v-for="one in COLOURS" :key="one.value" v-bind="one" />
        </el-select>
      </el-form-item>
      <el-form-item label="City">
        <el-select v-model="form.city" filterable>
          <el-option v-for="one in CITIES" :key="one.value" v-bind="one" />
        </el-select>
      </el-form-item>
      <el-form-item label="Room">
        <el-select-v2 v-model="form.room" :options="ROOMS" />
      </el-form-item>
      <el-form-item label="Active">
        <el-switch v-model="form.active" />
      </el-form-item>
      <el-form-item>
        <el-checkbox v-model="form.terms" label="Terms" />
      </el-form-item>
      <el-form-item label="Size">
        <el-radio-group v-model="form.size">
          <el-radio v-for="one in SIZES" :key="one.value" :value="one.value">{{
            one.label
          }}</el-radio>
        </el-radio-group>
      </el-form-item>
      <el-form-item label="Price">
        <el-input-number v-model="form.price" :precision="2" :min="0" :max="100" />
      </el-form-item>
      <el-form-item label="Start">
        <el-date-picker v-model="form.start" type="date" value-format="YYYY-MM-DD" />
      </el-form-item>
      <el-button v-if="!inDialog" type="primary" native-type="submit">Save</el-button>
    </el-form>
    <template v-if="inDialog" #footer>
      <el-button @click="isOpen = false">Cancel</el-button>
      <el-button type="primary" data-webmcp-submit @click="submit">Save</el-button>
    </template>
  </component>
</template>
