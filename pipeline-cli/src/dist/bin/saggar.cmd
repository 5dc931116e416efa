@echo off
rem Runs Saggar. SAGGAR_OPTS holds further options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..") do set "SAGGAR_ROOT=%%~fI"

set "SAGGAR_JAVA=%SAGGAR_ROOT%\runtime\bin\java.exe"
if exist "%SAGGAR_JAVA%" goto run
set "SAGGAR_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%SAGGAR_JAVA%" goto run
for %%I in (java.exe) do set "SAGGAR_JAVA=%%~$PATH:I"
if defined SAGGAR_JAVA goto run
echo error: Saggar needs Java 17 or later: install it, or set JAVA_HOME 1>&2
exit /b 2

:run
set "SAGGAR_ARCH=amd64"
if /i "%PROCESSOR_ARCHITECTURE%"=="ARM64" set "SAGGAR_ARCH=aarch64"
"%SAGGAR_JAVA%" "@%SAGGAR_ROOT%\lib\jvm.options" ^
  "-Djava.library.path=%SAGGAR_ROOT%\lib\natives\zstd\win\%SAGGAR_ARCH%" ^
  "-Dorg.lwjgl.librarypath=%SAGGAR_ROOT%\lib\natives\lwjgl" ^
  -cp "%SAGGAR_ROOT%\lib\*" %SAGGAR_OPTS% dev.saggar.cli.Main %*
exit /b %ERRORLEVEL%
