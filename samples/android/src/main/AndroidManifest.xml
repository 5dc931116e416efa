<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="dev.saggar.sample.android">

  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <uses-permission android:name="android.permission.VIBRATE"/>

  <application
      android:label="Kiln Run"
      android:appCategory="game"
      android:theme="@android:style/Theme.Material.NoActionBar">
    <activity
        android:name=".MainActivity"
        android:exported="true"
        android:screenOrientation="sensorLandscape"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|keyboard|keyboardHidden|navigation|uiMode">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".CheckActivity" android:exported="true" android:label="Saggar check" android:taskAffinity=".check">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
