@echo off
rem Runs stormtrace. Needs Java 17 or later.
rem JAVA_HOME chooses the Java; JAVA_OPTS adds options for it, such as -Xmx256m.
setlocal DisableDelayedExpansion

rem No blocks in parentheses here: a path such as "Program Files (x86)" would end them early.
set "JAVA="
for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not defined JAVA_HOME goto checkJava
set "JAVA=%JAVA_HOME:"=%"
set "JAVA=%JAVA%\bin\java.exe"
:checkJava
if not exist "%JAVA%" goto noJava

rem Java refuses two collectors, so one that the user names replaces ours.
set "COLLECTOR=-XX:+UseSerialGC"
setlocal EnableDelayedExpansion
set "OPTIONS=- !JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! "
if not "!OPTIONS:GC =!"=="!OPTIONS!" if not "!OPTIONS:+Use=!"=="!OPTIONS!" set "COLLECTOR="
endlocal & set "COLLECTOR=%COLLECTOR%"

"%JAVA%" %COLLECTOR% -XX:-UsePerfData -Xlog:disable -Djava.awt.headless=true %JAVA_OPTS% -cp "%~dp0..\lib\*" org.stormtrace.cli.Main %*
exit /b %ERRORLEVEL%

:noJava
echo stormtrace: Java is not installed, or JAVA_HOME is wrong; Java 17 or later is needed 1>&2
exit /b 1
