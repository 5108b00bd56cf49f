<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes target/packages from the jars that Maven has just built. -->
<project name="packages" default="all">
  <property name="root" location=".."/>
  <property name="work" location="target/packages/work"/>
  <property name="app" location="${work}/app"/>
  <property name="out" location="${root}/target/packages"/>
  <condition property="linux"><os name="Linux"/></condition>
  <condition property="windows"><os family="windows"/></condition>
  <available property="debian" file="dpkg-deb" filepath="/usr/bin"/>

  <target name="all" depends="zips, image, deb"/>

  <target name="app">
    <delete dir="${work}"/>
    <delete dir="${out}"/>
    <mkdir dir="${out}"/>
    <copy todir="${app}">
      <fileset dir="${root}/cli/target/packages/app"/>
      <fileset dir="${root}/cli/src/launcher"/>
      <fileset dir="${root}" includes="tideline tideline.cmd README*.md CHANGELOG.md docs/**"/>
    </copy>
    <copy todir="${app}/lib/flink">
      <fileset dir="${root}/flink-bridge/target/packages/flink"/>
    </copy>
    <chmod file="${app}/tideline" perm="755"/>
    <!-- The launcher names its class archives after this. -->
    <tstamp><format property="stamp" pattern="yyyyMMddHHmmss" timezone="UTC"/></tstamp>
    <echo file="${app}/built" message="${version}-${stamp}"/>
  </target>

  <!-- JavaFX has an empty jar for each module, which the manifest lists. A platform's jar takes its place. -->
  <macrodef name="portable">
    <attribute name="platform"/>
    <attribute name="javafx"/>
    <sequential>
      <zip destfile="${out}/tideline-${version}-@{platform}.zip" level="1">
        <zipfileset dir="${app}" prefix="tideline-${version}" excludes="tideline lib/javafx-*"/>
        <zipfileset file="${app}/tideline" prefix="tideline-${version}" filemode="755"/>
        <mappedresources>
          <fileset dir="target/packages/javafx" includes="*-${javafx.version}-@{javafx}.jar"/>
          <globmapper from="*-@{javafx}.jar" to="tideline-${version}/lib/*.jar"/>
        </mappedresources>
      </zip>
    </sequential>
  </macrodef>

  <target name="zips" depends="app">
    <portable platform="linux-x64" javafx="linux"/>
    <portable platform="macos-x64" javafx="mac"/>
    <portable platform="macos-arm64" javafx="mac-aarch64"/>
    <portable platform="windows-x64" javafx="win"/>
  </target>

  <target name="image" depends="app">
    <condition property="icon" value="${root}/icons/src/main/resources/org/tideline/icons/tideline.png">
      <isset property="linux"/>
    </condition>
    <condition property="icon" value="${basedir}/tideline.ico" else="${basedir}/tideline.icns">
      <isset property="windows"/>
    </condition>
    <!-- macOS takes no version that starts with 0. -->
    <condition property="image.version" value="1" else="${version}">
      <and><os family="mac"/><matches string="${version}" pattern="^0"/></and>
    </condition>
    <!-- jpackage would put each jar that it finds on the class path, and Flink's must stay off it. -->
    <copy file="${app}/tideline.jar" todir="${work}/input"/>
    <loadfile property="java.options" srcfile="${app}/java.options">
      <filterchain>
        <linecontainsregexp><regexp pattern="^-"/></linecontainsregexp>
        <suffixlines suffix=" "/>
        <striplinebreaks/>
      </filterchain>
    </loadfile>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name Tideline --main-jar tideline.jar"/>
      <arg value="--app-version"/><arg value="${image.version}"/>
      <arg value="--input"/><arg file="${work}/input"/>
      <arg value="--dest"/><arg file="${out}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--java-options"/><arg value="${java.options}"/>
      <arg value="--add-modules"/>
      <arg value="java.se,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.net,jdk.security.auth,jdk.unsupported,jdk.zipfs"/>
      <!-- The java command stays: the launcher and the Flink bridge start it. -->
      <arg value="--jlink-options"/><arg value="--strip-java-debug-attributes --no-man-pages --no-header-files"/>
    </exec>
    <dirset id="placed" dir="${out}" includes="Tideline/lib/app Tideline/app Tideline.app/Contents/app"/>
    <copy todir="${out}/${toString:placed}">
      <fileset dir="${app}"/>
    </copy>
    <chmod file="${out}/${toString:placed}/tideline" perm="755"/>
  </target>

  <target name="deb" depends="image" if="debian">
    <exec executable="${out}/Tideline/bin/Tideline" output="${out}/Tideline/lib/app/completion.bash" failonerror="true" logerror="true">
      <arg value="completion"/>
    </exec>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type deb --name Tideline --linux-package-name tideline --linux-shortcut --linux-app-category devel"/>
      <arg value="--app-version"/><arg value="${version}"/>
      <arg value="--app-image"/><arg file="${out}/Tideline"/>
      <arg value="--dest"/><arg file="${out}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--resource-dir"/><arg file="deb"/>
      <arg value="--vendor"/><arg value="Tideline"/>
      <arg value="--description"/><arg value="A workbench for stream processing, with the time semantics of Apache Flink"/>
      <!-- jpackage finds what the runtime links to. These are what JavaFX and RocksDB load from inside their jars. -->
      <arg value="--linux-package-deps"/>
      <arg value="libgtk-3-0 | libgtk-3-0t64, libxtst6, libxxf86vm1, libgl1, libpangoft2-1.0-0, fontconfig, fonts-dejavu-core, libstdc++6"/>
    </exec>
  </target>
</project>
