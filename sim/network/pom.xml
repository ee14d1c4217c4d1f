<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stormtrace</groupId>
    <artifactId>stormtrace</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>stormtrace-network</artifactId>
  <description>Topologies, routes, links and queues. It knows no game.</description>

  <dependencies>
    <dependency>
      <groupId>org.stormtrace</groupId>
      <artifactId>stormtrace-base</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <exclusions>
        <!-- Arbitrary precision, which none of our algorithms uses. -->
        <exclusion>
          <groupId>org.apfloat</groupId>
          <artifactId>apfloat</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
