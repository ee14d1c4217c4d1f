@echo off
rem Runs stormtrace. Needs Java 17 or later.
rem JAVA_HOME chooses the Java; JAVA_OPTS adds options for it, such as -Xmx256m.
setlocal DisableDelayedExpansion

rem No blocks in parentheses here: a path such as "Program Files (x86)" would end them early.
set "JAVA=java.exe"
if not defined JAVA_HOME goto run
set "JAVA=%JAVA_HOME:"=%"
set "JAVA=%JAVA%\bin\java.exe"
if not exist "%JAVA%" goto noJava

:run
rem Java refuses two collectors, so one that the user names replaces ours.
rem "set J" lists JAVA_OPTS, JAVA_TOOL_OPTIONS and JDK_JAVA_OPTIONS.
set "COLLECTOR=-XX:+UseSerialGC"
set J| "%SystemRoot%\System32\find.exe" "GC" >nul
if not errorlevel 1 set "COLLECTOR="

rem jvm.sh gives the reasons for these, and for the native access.
set "COMPILER=-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=1000000 -XX:InlineSmallCode=1000 -XX:FreqInlineSize=150"

"%JAVA%" %COLLECTOR% %COMPILER% --enable-native-access=ALL-UNNAMED -XX:-UsePerfData -Xlog:disable -Djava.awt.headless=true %JAVA_OPTS% -cp "%~dp0..\lib\*" org.stormtrace.cli.Main %*
rem 9009 is the status of a program that is not on the PATH.
if not %ERRORLEVEL%==9009 exit /b %ERRORLEVEL%

:noJava
echo stormtrace: Java is not installed, or JAVA_HOME is wrong; Java 17 or later is needed 1>&2
exit /b 1
