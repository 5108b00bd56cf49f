<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.tideline</groupId><artifactId>peers</artifactId><version>0.1.0</version></parent>
  <artifactId>duckdb</artifactId>
  <dependencies>
    <dependency><groupId>org.tideline</groupId><artifactId>common</artifactId><version>0.1.0</version></dependency>
    <dependency><groupId>org.duckdb</groupId><artifactId>duckdb_jdbc</artifactId><version>2.0.0.1</version></dependency>
  </dependencies>
</project>
