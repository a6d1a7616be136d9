<template>
  <el-empty description="There is no such page.">
    <router-link to="/users">Back to the users</router-link>
  </el-empty>
</template>
