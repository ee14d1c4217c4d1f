<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.stormtrace</groupId>
    <artifactId>stormtrace</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>stormtrace-examples</artifactId>
  <description>Puts the example in plugin/, which is a project of its own, under stormtrace's checks and tests.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <checked.packages>org.stormtrace,org.example</checked.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.stormtrace</groupId>
      <artifactId>stormtrace-runner</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>plugin/src/main/java</sourceDirectory>
    <testSourceDirectory>plugin/src/test/java</testSourceDirectory>
    <resources>
      <resource>
        <directory>plugin/src/main/resources</directory>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>plugin/src/**/*.java</include>
              </includes>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
