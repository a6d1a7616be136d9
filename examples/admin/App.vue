<template>
  <el-container class="layout">
    <el-aside class="side">
      <p class="brand"><span aria-hidden="true">T</span> Team admin</p>
      <nav aria-label="Main">
        <router-link to="/users" :class="{ 'router-link-active': $route.params.id }"
          >Users</router-link
        >
        <router-link to="/settings">Settings</router-link>
      </nav>
    </el-aside>
    <el-main>
      <router-view />
    </el-main>
  </el-container>
</template>
