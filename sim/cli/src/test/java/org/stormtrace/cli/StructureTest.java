package org.stormtrace.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Background;

/** Rules for the main code of every module that the command line depends on. */
class StructureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.contains("test-classes")
                      && !location.contains("-tests.jar")
                      && !location.contains("testkit"))
          .importPackages("org.stormtrace");

  @Test
  void packagesFormNoCycle() {
    assertThat(MAIN.contain(Study.class) && MAIN.contain(Main.class)).isTrue();
    slices()
        .matching("org.stormtrace.(**)")
        .should()
        .beFreeOfCycles()
        // The manual puts these facades in one package with the contracts that their engines
        // implement.
        .ignoreDependency(
            belongToAnyOf(Study.class, StudyResult.class),
            resideInAPackage("org.stormtrace.study.*.."))
        // Both packages are stable: a match has a background, whose packets have a Direction.
        .ignoreDependency(MatchTrace.class, Background.class)
        .check(MAIN);
  }

  @Test
  void everyClassHasANameOfItsOwn() {
    assertThat(
            MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }
}
