# SaggarGameActivity overrides GameActivity's native methods, and checks by reflection at start-up
# that none is left. These rules keep nothing in an app that does not use it.
-keep,allowshrinking class com.google.androidgamesdk.GameActivity
-keep,allowshrinking class dev.saggar.android.SaggarGameActivity
-keepclassmembers class com.google.androidgamesdk.GameActivity {
  native <methods>;
}
-keepclassmembers class dev.saggar.android.SaggarGameActivity {
  protected final <methods>;
}

# An app may leave these out.
-dontwarn com.google.androidgamesdk.**
-dontwarn com.github.luben.zstd.**
-dontwarn org.jspecify.annotations.**
