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
  <artifactId>stormtrace-world</artifactId>
  <description>Storm, players and eliminations: plays a match and returns its record.</description>

  <dependencies>
    <dependency>
      <groupId>org.stormtrace</groupId>
      <artifactId>stormtrace-mapdata</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>fr.irit.smac.thirdparty.edu.gmu.cs</groupId>
      <artifactId>mason</artifactId>
      <version>18</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
