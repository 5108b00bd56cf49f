<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.tideline</groupId><artifactId>peers</artifactId><version>0.1.0</version></parent>
  <artifactId>jet</artifactId>
  <dependencies>
    <dependency><groupId>org.tideline</groupId><artifactId>common</artifactId><version>0.1.0</version></dependency>
    <dependency><groupId>com.hazelcast</groupId><artifactId>hazelcast</artifactId><version>5.7.0</version></dependency>
  </dependencies>
</project>
