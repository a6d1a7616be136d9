<script setup lang="ts">
import { ElMessage, type FormInstance, type FormRules } from 'element-plus'
import { reactive, ref } from 'vue'
import { fieldErrorsOf, getSettings, updateSettings } from '../api'
import { DIGESTS, LANGUAGES, type Settings } from '../model'

const form = ref<Settings>()
const formRef = ref<FormInstance>()
const errors = ref<Record<string, string>>({})
const hasFailed = ref(false)
const isSaving = ref(false)

const rules = reactive<FormRules<Settings>>({
  workspace: [
    { required: true, message: 'Enter a name.', trigger: 'blur' },
    { min: 3, max: 40, message: 'Use 3 to 40 characters.', trigger: 'blur' },
  ],
  sessionLength: [{ required: true, message: 'Enter a length.', trigger: 'change' }],
})

async function load() {
  hasFailed.value = false
  try {
    form.value = (await getSettings()).data
  } catch {
    hasFailed.value = true
  }
}

async function save() {
  errors.value = {}
  if (!(await formRef.value?.validate().catch(() => false))) return
  isSaving.value = true
  try {
    await updateSettings(form.value!)
    ElMessage.success('The settings were saved.')
  } catch (error) {
    errors.value = fieldErrorsOf(error)
  } finally {
    isSaving.value = false
  }
}

void load()
</script>

<template>
  <header class="heading">
    <div>
      <h1>Settings</h1>
      <p>These hold for everyone in the workspace.</p>
    </div>
  </header>

  <el-card shadow="never">
    <el-form
      v-if="form"
      ref="formRef"
      :model="form"
      :rules="rules"
      label-position="top"
      require-asterisk-position="right"
      class="narrow"
      toolname="save_settings"
      tooldescription="Changes the settings of the workspace."
      toolautosubmit
      @submit.prevent="save"
    >
      <el-form-item label="Workspace name" prop="workspace" :error="errors.workspace">
        <el-input v-model="form.workspace" />
      </el-form-item>
      <el-form-item label="Language" prop="language">
        <el-select v-model="form.language">
          <el-option v-for="(label, value) in LANGUAGES" :key="value" :label :value />
        </el-select>
      </el-form-item>
      <el-form-item label="Email digest" prop="digest">
        <el-radio-group v-model="form.digest">
          <el-radio v-for="(label, value) in DIGESTS" :key="value" :value>{{ label }}</el-radio>
        </el-radio-group>
      </el-form-item>
      <el-form-item label="Session length (minutes)" prop="sessionLength">
        <el-input-number v-model="form.sessionLength" :min="5" :max="1440" :precision="0" />
      </el-form-item>
      <el-form-item label="Require two-factor sign-in" prop="requiresTwoFactor">
        <el-switch v-model="form.requiresTwoFactor" />
      </el-form-item>
      <el-form-item label="Welcome message" prop="welcome" :error="errors.welcome">
        <el-input v-model="form.welcome" type="textarea" :rows="3" />
      </el-form-item>
      <el-button type="primary" native-type="submit" :loading="isSaving">Save</el-button>
    </el-form>
    <el-empty v-else-if="hasFailed" description="The settings could not be loaded.">
      <router-link to="/settings" @click="load">Try again</router-link>
    </el-empty>
    <el-skeleton v-else :rows="6" animated />
  </el-card>
</template>
