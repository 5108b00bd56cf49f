<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tideline</groupId>
    <artifactId>tideline</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tideline-benchmarks</artifactId>
  <description>The programs behind docs/performance.md. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.tideline</groupId>
      <artifactId>tideline-app-ui</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
