<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-function-symbols>
    <elf-symbol name='takes_pf_actor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_asset_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_axis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_blob' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_burst' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_button' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_channel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_command' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_control' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_descriptors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_device' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_effect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_emitter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_field' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_filter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_grip' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_hand' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_haptic' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_health' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_host' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_lens' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_log_level' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_mark' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_marker' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_mesh' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_model_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_option' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_option_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_option_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_outline' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_pad' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_particle_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_plugin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_plugin_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_pointer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_pointer_button' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_port' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_port_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_run_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_sample' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_sample_encoding' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_scalar' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_shader' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_shader_role' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_shape_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_shape_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_sound' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_span' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_statistics' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_stream_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_stream_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_texture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_vertex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_video' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_video_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_video_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_video_plane' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_voice' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='takes_pf_wave' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='&lt;stdin&gt;' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-1'/>
    <type-decl name='char' size-in-bits='8' id='type-id-2'/>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='128' id='type-id-3'>
      <subrange length='16' type-id='type-id-4' id='type-id-5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='256' id='type-id-6'>
      <subrange length='32' type-id='type-id-4' id='type-id-7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='512' id='type-id-8'>
      <subrange length='64' type-id='type-id-4' id='type-id-9'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-10'/>
    <array-type-def dimensions='1' type-id='type-id-10' size-in-bits='768' id='type-id-11'>
      <subrange length='12' type-id='type-id-4' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-10' size-in-bits='128' id='type-id-13'>
      <subrange length='2' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <enum-decl name='pf_asset_kind' id='type-id-15'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_ASSET_TEXTURE' value='1'/>
      <enumerator name='PF_ASSET_MESH' value='2'/>
      <enumerator name='PF_ASSET_SHADER' value='3'/>
    </enum-decl>
    <enum-decl name='pf_axis' id='type-id-17'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_AXIS_LEFT_X' value='0'/>
      <enumerator name='PF_AXIS_LEFT_Y' value='1'/>
      <enumerator name='PF_AXIS_RIGHT_X' value='2'/>
      <enumerator name='PF_AXIS_RIGHT_Y' value='3'/>
      <enumerator name='PF_AXIS_LEFT_TRIGGER' value='4'/>
      <enumerator name='PF_AXIS_RIGHT_TRIGGER' value='5'/>
      <enumerator name='PF_AXIS_COUNT' value='6'/>
    </enum-decl>
    <enum-decl name='pf_button' id='type-id-18'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_BUTTON_A' value='0'/>
      <enumerator name='PF_BUTTON_B' value='1'/>
      <enumerator name='PF_BUTTON_X' value='2'/>
      <enumerator name='PF_BUTTON_Y' value='3'/>
      <enumerator name='PF_BUTTON_BACK' value='4'/>
      <enumerator name='PF_BUTTON_GUIDE' value='5'/>
      <enumerator name='PF_BUTTON_START' value='6'/>
      <enumerator name='PF_BUTTON_LEFT_STICK' value='7'/>
      <enumerator name='PF_BUTTON_RIGHT_STICK' value='8'/>
      <enumerator name='PF_BUTTON_LEFT_SHOULDER' value='9'/>
      <enumerator name='PF_BUTTON_RIGHT_SHOULDER' value='10'/>
      <enumerator name='PF_BUTTON_UP' value='11'/>
      <enumerator name='PF_BUTTON_DOWN' value='12'/>
      <enumerator name='PF_BUTTON_LEFT' value='13'/>
      <enumerator name='PF_BUTTON_RIGHT' value='14'/>
    </enum-decl>
    <enum-decl name='pf_filter' id='type-id-19'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_FILTER_NONE' value='0'/>
      <enumerator name='PF_FILTER_LOW_PASS' value='1'/>
      <enumerator name='PF_FILTER_BAND_PASS' value='2'/>
      <enumerator name='PF_FILTER_HIGH_PASS' value='3'/>
    </enum-decl>
    <enum-decl name='pf_health' id='type-id-20'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_HEALTH_OK' value='0'/>
      <enumerator name='PF_HEALTH_WAITING' value='1'/>
      <enumerator name='PF_HEALTH_FAILED' value='2'/>
    </enum-decl>
    <enum-decl name='pf_kind' id='type-id-21'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_SENSOR' value='1'/>
      <enumerator name='PF_GAME' value='2'/>
      <enumerator name='PF_OUTPUT' value='3'/>
    </enum-decl>
    <enum-decl name='pf_layer' id='type-id-22'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_LAYER_WORLD' value='0'/>
      <enumerator name='PF_LAYER_FLOOR' value='1'/>
      <enumerator name='PF_LAYER_OVERLAY' value='2'/>
    </enum-decl>
    <enum-decl name='pf_log_level' id='type-id-23'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_LOG_ERROR' value='1'/>
      <enumerator name='PF_LOG_WARNING' value='2'/>
      <enumerator name='PF_LOG_INFO' value='3'/>
      <enumerator name='PF_LOG_DEBUG' value='4'/>
    </enum-decl>
    <enum-decl name='pf_model_flag' id='type-id-24'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_MODEL_UNLIT' value='1'/>
      <enumerator name='PF_MODEL_BLENDED' value='2'/>
      <enumerator name='PF_MODEL_ADDITIVE' value='4'/>
      <enumerator name='PF_MODEL_TWO_SIDED' value='8'/>
      <enumerator name='PF_MODEL_NO_SHADOW' value='16'/>
      <enumerator name='PF_MODEL_REAL' value='32'/>
      <enumerator name='PF_MODEL_SOFT_EDGED' value='64'/>
      <enumerator name='PF_MODEL_DECAL' value='128'/>
    </enum-decl>
    <enum-decl name='pf_option_flag' id='type-id-25'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_OPTION_LIST' value='1'/>
      <enumerator name='PF_OPTION_REQUIRED' value='2'/>
    </enum-decl>
    <enum-decl name='pf_option_type' id='type-id-26'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_OPTION_TEXT' value='1'/>
      <enumerator name='PF_OPTION_BOOL' value='2'/>
      <enumerator name='PF_OPTION_INT' value='3'/>
      <enumerator name='PF_OPTION_NUMBER' value='4'/>
      <enumerator name='PF_OPTION_CHOICE' value='5'/>
      <enumerator name='PF_OPTION_PATH' value='6'/>
      <enumerator name='PF_OPTION_SIZE' value='7'/>
    </enum-decl>
    <enum-decl name='pf_plugin_flag' id='type-id-27'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_PLUGIN_MAIN_THREAD' value='1'/>
      <enumerator name='PF_PLUGIN_ADDS_PORTS' value='2'/>
    </enum-decl>
    <enum-decl name='pf_pointer_button' id='type-id-28'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_POINTER_LEFT' value='1'/>
      <enumerator name='PF_POINTER_RIGHT' value='2'/>
      <enumerator name='PF_POINTER_MIDDLE' value='4'/>
    </enum-decl>
    <enum-decl name='pf_port_flag' id='type-id-29'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_PORT_OPTIONAL' value='1'/>
      <enumerator name='PF_PORT_IGNORED' value='2'/>
      <enumerator name='PF_PORT_RECENT' value='4'/>
      <enumerator name='PF_PORT_FOLLOWS_GAME' value='8'/>
      <enumerator name='PF_PORT_HEARS_END' value='16'/>
    </enum-decl>
    <enum-decl name='pf_run_flag' id='type-id-30'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_RUN_VIRTUAL_CLOCK' value='1'/>
      <enumerator name='PF_RUN_HEADLESS' value='2'/>
    </enum-decl>
    <enum-decl name='pf_sample_encoding' id='type-id-31'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_SAMPLE_FLOATS' value='1'/>
      <enumerator name='PF_SAMPLE_FILE' value='2'/>
    </enum-decl>
    <enum-decl name='pf_scalar' id='type-id-32'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_UINT8' value='1'/>
      <enumerator name='PF_INT16' value='2'/>
      <enumerator name='PF_UINT16' value='3'/>
      <enumerator name='PF_INT32' value='4'/>
      <enumerator name='PF_UINT32' value='5'/>
      <enumerator name='PF_INT64' value='6'/>
      <enumerator name='PF_FLOAT32' value='7'/>
      <enumerator name='PF_FLOAT64' value='8'/>
      <enumerator name='PF_TEXT' value='9'/>
    </enum-decl>
    <enum-decl name='pf_shader_role' id='type-id-33'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_SHADER_MATERIAL' value='1'/>
      <enumerator name='PF_SHADER_EFFECT' value='2'/>
    </enum-decl>
    <enum-decl name='pf_shape_flag' id='type-id-34'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_SHAPE_ADDITIVE' value='1'/>
      <enumerator name='PF_SHAPE_ALIGN_LEFT' value='2'/>
      <enumerator name='PF_SHAPE_ALIGN_RIGHT' value='4'/>
      <enumerator name='PF_SHAPE_AT_TIME' value='8'/>
    </enum-decl>
    <enum-decl name='pf_shape_kind' id='type-id-35'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_SHAPE_CIRCLE' value='1'/>
      <enumerator name='PF_SHAPE_BOX' value='2'/>
      <enumerator name='PF_SHAPE_LINE' value='3'/>
      <enumerator name='PF_SHAPE_POLYGON' value='4'/>
      <enumerator name='PF_SHAPE_SPRITE' value='5'/>
      <enumerator name='PF_SHAPE_TEXT' value='6'/>
      <enumerator name='PF_SHAPE_MARKS' value='7'/>
      <enumerator name='PF_SHAPE_VIDEO' value='8'/>
    </enum-decl>
    <enum-decl name='pf_stream_flag' id='type-id-36'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_STREAM_STATE' value='1'/>
      <enumerator name='PF_STREAM_BULK' value='2'/>
      <enumerator name='PF_STREAM_NEWEST' value='4'/>
    </enum-decl>
    <enum-decl name='pf_video_flag' id='type-id-37'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_VIDEO_LIMITED_RANGE' value='1'/>
      <enumerator name='PF_VIDEO_BT709' value='2'/>
    </enum-decl>
    <enum-decl name='pf_video_format' id='type-id-38'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_VIDEO_GRAY8' value='1'/>
      <enumerator name='PF_VIDEO_I420' value='2'/>
      <enumerator name='PF_VIDEO_NV12' value='3'/>
      <enumerator name='PF_VIDEO_YUY2' value='4'/>
      <enumerator name='PF_VIDEO_RGBX' value='5'/>
      <enumerator name='PF_VIDEO_GRAY16' value='6'/>
    </enum-decl>
    <enum-decl name='pf_wave' id='type-id-39'>
      <underlying-type type-id='type-id-16'/>
      <enumerator name='PF_WAVE_SINE' value='0'/>
      <enumerator name='PF_WAVE_TRIANGLE' value='1'/>
      <enumerator name='PF_WAVE_SAW' value='2'/>
      <enumerator name='PF_WAVE_SQUARE' value='3'/>
      <enumerator name='PF_WAVE_NOISE' value='4'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='type-id-40'/>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='384' id='type-id-41'>
      <subrange length='12' type-id='type-id-4' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='8192' id='type-id-42'>
      <subrange length='256' type-id='type-id-4' id='type-id-43'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='64' id='type-id-44'>
      <subrange length='2' type-id='type-id-4' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='96' id='type-id-45'>
      <subrange length='3' type-id='type-id-4' id='type-id-46'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='128' id='type-id-47'>
      <subrange length='4' type-id='type-id-4' id='type-id-48'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='2048' id='type-id-49'>
      <subrange length='64' type-id='type-id-4' id='type-id-9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='192' id='type-id-50'>
      <subrange length='6' type-id='type-id-4' id='type-id-51'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='256' id='type-id-52'>
      <subrange length='8' type-id='type-id-4' id='type-id-53'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='type-id-54'/>
    <type-decl name='long int' size-in-bits='64' id='type-id-55'/>
    <array-type-def dimensions='1' type-id='type-id-56' size-in-bits='192' id='type-id-57'>
      <subrange length='3' type-id='type-id-4' id='type-id-46'/>
    </array-type-def>
    <class-decl name='pf_actor' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-58'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='id' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='position' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='velocity' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='radius' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_array' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-60'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='stride' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_blob' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-62'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='data' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='type-id-63' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_burst' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-64'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='view' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='style' type-id='type-id-65' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_camera' size-in-bits='2176' is-struct='yes' visibility='default' id='type-id-66'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='viewport' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pose' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='fov' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='nearest' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='farthest' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='shadow_center' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='shadow_radius' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='lens' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_channel' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-69'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gain' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='pan' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_color' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-70'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='red' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='green' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='blue' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='alpha' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_command' size-in-bits='2336' is-struct='yes' visibility='default' id='type-id-71'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='values_count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='values' type-id='type-id-49' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_control' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-72'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='quit' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='has_game' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='switch_game' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='chosen_game' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rest' type-id='type-id-77' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_descriptors' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='find' type-id='type-id-79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_device' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-80'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='option' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='label' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='problem' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_effect' size-in-bits='288' is-struct='yes' visibility='default' id='type-id-82'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shader' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='parameters' type-id='type-id-52' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_emitter' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-83'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='view' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rate' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='style' type-id='type-id-65' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_event' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='player' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='value' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_field' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-86'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='scalar' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='length' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='count_offset' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_grip' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-87'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hand' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='closed' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flex' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_hand' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-88'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hand' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seen' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='y' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_haptic' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-89'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='target' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='motors' type-id='type-id-47' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_host' size-in-bits='2112' is-struct='yes' visibility='default' id='type-id-90'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data_dir' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='seed' type-id='type-id-63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='table_width_mm' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='table_height_mm' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tick_rate' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='frame_rate' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='option' type-id='type-id-91' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reject' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='identify' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='add_input' type-id='type-id-93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='add_output' type-id='type-id-93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='log' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='status' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='figure' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='now' type-id='type-id-96' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='stopping' type-id='type-id-97' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='wake' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='watch' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='unwatch' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='listening' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='publish' type-id='type-id-101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='acquire' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='send' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='retain' type-id='type-id-104' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='release' type-id='type-id-104' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='read_file' type-id='type-id-105' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='load' type-id='type-id-105' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='save' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='set_aside' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='free_blob' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='extension' type-id='type-id-108' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_key' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-109'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='type-id-3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_lens' size-in-bits='1408' is-struct='yes' visibility='default' id='type-id-68'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='focal' type-id='type-id-13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='center' type-id='type-id-13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='distortion' type-id='type-id-11' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='axis' type-id='type-id-13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='skew' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='stretch' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='mirrored' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_light' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-110'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='toward_sun' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='up' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sun' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sky' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ground' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fog' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='fog_distances' type-id='type-id-44' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_mark' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-111'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='from' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='width' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='color' type-id='type-id-70' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_marker' size-in-bits='992' is-struct='yes' visibility='default' id='type-id-113'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='name' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='confidence' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tracked' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='corners' type-id='type-id-52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='pose' type-id='type-id-41' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_mesh' size-in-bits='288' is-struct='yes' visibility='default' id='type-id-114'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='vertices' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='indices' type-id='type-id-115' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_message' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-116'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='port' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='key' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source_name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='type' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='time_ns' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='data' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='bytes' type-id='type-id-63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='stride' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_model' size-in-bits='864' is-struct='yes' visibility='default' id='type-id-119'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mesh' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='texture' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='material' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='hidden_from' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='transform' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='color' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='glow' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='shine' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='parameters' type-id='type-id-47' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_option' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-120'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fallback' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='minimum' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='maximum' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='choices' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='help' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_outline' size-in-bits='8256' is-struct='yes' visibility='default' id='type-id-121'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='points_count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='points' type-id='type-id-42' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_pad' size-in-bits='288' is-struct='yes' visibility='default' id='type-id-122'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seat' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='connected' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='buttons' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='axes' type-id='type-id-50' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_particle_style' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-65'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='velocity' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='scatter' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='radius' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='drag' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='life_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='birth_size' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='death_size' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='birth_color' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='death_color' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='fall' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_plugin' size-in-bits='1408' is-struct='yes' visibility='default' id='type-id-123'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='abi_version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='version' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='help' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kind' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='options' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='inputs' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='outputs' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='create' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='destroy' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='start' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='stop' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='receive' type-id='type-id-127' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='update' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='tick' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='draw' type-id='type-id-129' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='save' type-id='type-id-130' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='restore' type-id='type-id-131' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='list_devices' type-id='type-id-132' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_point' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-112'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_pointer' size-in-bits='160' is-struct='yes' visibility='default' id='type-id-133'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='x' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='buttons' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='wheel' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_port' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-134'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='help' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_rect' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-67'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_sample' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-135'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='encoding' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='channels' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rate' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data_offset' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='data_bytes' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='type-id-8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_scene' size-in-bits='1536' is-struct='yes' visibility='default' id='type-id-136'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='background' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bloom' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='particles' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='views' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='shapes' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='points' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='text' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='emitters' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='bursts' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='marks' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='marks_area' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='marks_sheet' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='cameras' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='models' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='lights' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='effects' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='video_time_ns' type-id='type-id-118' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_shader' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-137'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='role' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='interface_version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='name' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='words' type-id='type-id-115' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_shape' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-138'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layer' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='view' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='position' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='angle' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='width' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='height' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='stroke' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='glow' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='corner_radius' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='sweep' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='texture' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='region' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='first' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='count' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_sound' size-in-bits='352' is-struct='yes' visibility='default' id='type-id-139'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='echo_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='notes' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='loops' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='channels' type-id='type-id-115' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_span' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-115'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='offset' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='count' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stride' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_statistics' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-140'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='report' type-id='type-id-141' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_stream_type' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-142'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='record_size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fields' type-id='type-id-60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_texture' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-143'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='height' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='pixels_offset' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_value' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-144'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='from_profile' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='integer' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='number' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='height' type-id='type-id-10' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_vertex' size-in-bits='288' is-struct='yes' visibility='default' id='type-id-145'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='normal' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='place' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='color' type-id='type-id-146' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_video' size-in-bits='352' is-struct='yes' visibility='default' id='type-id-147'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='format' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='height' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='planes' type-id='type-id-57' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_video_plane' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-56'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='offset' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='stride' type-id='type-id-59' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_view' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-148'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='viewport' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='world' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='pf_voice' size-in-bits='960' is-struct='yes' visibility='default' id='type-id-149'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='channel' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sample' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='wave' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='filter' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='gain' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pan' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='hertz' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='speed' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='delay_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='offset_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='attack_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='decay_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='sustain' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='release_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='bend' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='bend_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='vibrato' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='vibrato_hertz' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='detune' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='noise' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='fm_ratio' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='fm_depth' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='cutoff_hertz' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='resonance' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='brightness' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='brightness_seconds' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='echo' type-id='type-id-40' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='reverb' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-54' id='type-id-150'/>
    <typedef-decl name='__int64_t' type-id='type-id-55' id='type-id-151'/>
    <typedef-decl name='__uint32_t' type-id='type-id-152' id='type-id-153'/>
    <typedef-decl name='__uint64_t' type-id='type-id-4' id='type-id-154'/>
    <typedef-decl name='__uint8_t' type-id='type-id-155' id='type-id-156'/>
    <typedef-decl name='int32_t' type-id='type-id-150' id='type-id-85'/>
    <typedef-decl name='int64_t' type-id='type-id-151' id='type-id-118'/>
    <typedef-decl name='pf_device_found' type-id='type-id-157' id='type-id-158'/>
    <typedef-decl name='uint32_t' type-id='type-id-153' id='type-id-59'/>
    <typedef-decl name='uint64_t' type-id='type-id-154' id='type-id-63'/>
    <typedef-decl name='uint8_t' type-id='type-id-156' id='type-id-159'/>
    <array-type-def dimensions='1' type-id='type-id-159' size-in-bits='32' id='type-id-146'>
      <subrange length='4' type-id='type-id-4' id='type-id-48'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-16'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-155'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-152'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-4'/>
    <pointer-type-def type-id='type-id-160' size-in-bits='64' id='type-id-97'/>
    <pointer-type-def type-id='type-id-161' size-in-bits='64' id='type-id-74'/>
    <pointer-type-def type-id='type-id-162' size-in-bits='64' id='type-id-98'/>
    <pointer-type-def type-id='type-id-163' size-in-bits='64' id='type-id-100'/>
    <pointer-type-def type-id='type-id-164' size-in-bits='64' id='type-id-101'/>
    <pointer-type-def type-id='type-id-165' size-in-bits='64' id='type-id-126'/>
    <pointer-type-def type-id='type-id-166' size-in-bits='64' id='type-id-131'/>
    <pointer-type-def type-id='type-id-2' size-in-bits='64' id='type-id-167'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-168'/>
    <pointer-type-def type-id='type-id-168' size-in-bits='64' id='type-id-81'/>
    <qualified-type-def type-id='type-id-62' const='yes' id='type-id-169'/>
    <pointer-type-def type-id='type-id-169' size-in-bits='64' id='type-id-170'/>
    <pointer-type-def type-id='type-id-171' size-in-bits='64' id='type-id-141'/>
    <pointer-type-def type-id='type-id-172' size-in-bits='64' id='type-id-105'/>
    <qualified-type-def type-id='type-id-80' const='yes' id='type-id-173'/>
    <pointer-type-def type-id='type-id-173' size-in-bits='64' id='type-id-174'/>
    <qualified-type-def type-id='type-id-90' const='yes' id='type-id-175'/>
    <pointer-type-def type-id='type-id-175' size-in-bits='64' id='type-id-176'/>
    <qualified-type-def type-id='type-id-116' const='yes' id='type-id-177'/>
    <pointer-type-def type-id='type-id-177' size-in-bits='64' id='type-id-178'/>
    <qualified-type-def type-id='type-id-123' const='yes' id='type-id-179'/>
    <pointer-type-def type-id='type-id-179' size-in-bits='64' id='type-id-180'/>
    <pointer-type-def type-id='type-id-181' size-in-bits='64' id='type-id-79'/>
    <qualified-type-def type-id='type-id-134' const='yes' id='type-id-182'/>
    <pointer-type-def type-id='type-id-182' size-in-bits='64' id='type-id-183'/>
    <qualified-type-def type-id='type-id-142' const='yes' id='type-id-184'/>
    <pointer-type-def type-id='type-id-184' size-in-bits='64' id='type-id-117'/>
    <qualified-type-def type-id='type-id-144' const='yes' id='type-id-185'/>
    <pointer-type-def type-id='type-id-185' size-in-bits='64' id='type-id-186'/>
    <pointer-type-def type-id='type-id-187' size-in-bits='64' id='type-id-91'/>
    <pointer-type-def type-id='type-id-58' size-in-bits='64' id='type-id-188'/>
    <pointer-type-def type-id='type-id-60' size-in-bits='64' id='type-id-189'/>
    <pointer-type-def type-id='type-id-15' size-in-bits='64' id='type-id-190'/>
    <pointer-type-def type-id='type-id-17' size-in-bits='64' id='type-id-191'/>
    <pointer-type-def type-id='type-id-62' size-in-bits='64' id='type-id-192'/>
    <pointer-type-def type-id='type-id-64' size-in-bits='64' id='type-id-193'/>
    <pointer-type-def type-id='type-id-18' size-in-bits='64' id='type-id-194'/>
    <pointer-type-def type-id='type-id-66' size-in-bits='64' id='type-id-195'/>
    <pointer-type-def type-id='type-id-69' size-in-bits='64' id='type-id-196'/>
    <pointer-type-def type-id='type-id-70' size-in-bits='64' id='type-id-197'/>
    <pointer-type-def type-id='type-id-71' size-in-bits='64' id='type-id-198'/>
    <pointer-type-def type-id='type-id-72' size-in-bits='64' id='type-id-199'/>
    <pointer-type-def type-id='type-id-78' size-in-bits='64' id='type-id-200'/>
    <pointer-type-def type-id='type-id-80' size-in-bits='64' id='type-id-201'/>
    <pointer-type-def type-id='type-id-158' size-in-bits='64' id='type-id-202'/>
    <pointer-type-def type-id='type-id-82' size-in-bits='64' id='type-id-203'/>
    <pointer-type-def type-id='type-id-83' size-in-bits='64' id='type-id-204'/>
    <pointer-type-def type-id='type-id-84' size-in-bits='64' id='type-id-205'/>
    <pointer-type-def type-id='type-id-86' size-in-bits='64' id='type-id-206'/>
    <pointer-type-def type-id='type-id-19' size-in-bits='64' id='type-id-207'/>
    <pointer-type-def type-id='type-id-87' size-in-bits='64' id='type-id-208'/>
    <pointer-type-def type-id='type-id-88' size-in-bits='64' id='type-id-209'/>
    <pointer-type-def type-id='type-id-89' size-in-bits='64' id='type-id-210'/>
    <pointer-type-def type-id='type-id-20' size-in-bits='64' id='type-id-211'/>
    <pointer-type-def type-id='type-id-90' size-in-bits='64' id='type-id-212'/>
    <pointer-type-def type-id='type-id-109' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-21' size-in-bits='64' id='type-id-214'/>
    <pointer-type-def type-id='type-id-22' size-in-bits='64' id='type-id-215'/>
    <pointer-type-def type-id='type-id-68' size-in-bits='64' id='type-id-216'/>
    <pointer-type-def type-id='type-id-110' size-in-bits='64' id='type-id-217'/>
    <pointer-type-def type-id='type-id-23' size-in-bits='64' id='type-id-218'/>
    <pointer-type-def type-id='type-id-111' size-in-bits='64' id='type-id-219'/>
    <pointer-type-def type-id='type-id-113' size-in-bits='64' id='type-id-220'/>
    <pointer-type-def type-id='type-id-114' size-in-bits='64' id='type-id-221'/>
    <pointer-type-def type-id='type-id-116' size-in-bits='64' id='type-id-222'/>
    <pointer-type-def type-id='type-id-119' size-in-bits='64' id='type-id-223'/>
    <pointer-type-def type-id='type-id-24' size-in-bits='64' id='type-id-224'/>
    <pointer-type-def type-id='type-id-120' size-in-bits='64' id='type-id-225'/>
    <pointer-type-def type-id='type-id-25' size-in-bits='64' id='type-id-226'/>
    <pointer-type-def type-id='type-id-26' size-in-bits='64' id='type-id-227'/>
    <pointer-type-def type-id='type-id-121' size-in-bits='64' id='type-id-228'/>
    <pointer-type-def type-id='type-id-122' size-in-bits='64' id='type-id-229'/>
    <pointer-type-def type-id='type-id-65' size-in-bits='64' id='type-id-230'/>
    <pointer-type-def type-id='type-id-123' size-in-bits='64' id='type-id-231'/>
    <pointer-type-def type-id='type-id-27' size-in-bits='64' id='type-id-232'/>
    <pointer-type-def type-id='type-id-112' size-in-bits='64' id='type-id-233'/>
    <pointer-type-def type-id='type-id-133' size-in-bits='64' id='type-id-234'/>
    <pointer-type-def type-id='type-id-28' size-in-bits='64' id='type-id-235'/>
    <pointer-type-def type-id='type-id-134' size-in-bits='64' id='type-id-236'/>
    <pointer-type-def type-id='type-id-29' size-in-bits='64' id='type-id-237'/>
    <pointer-type-def type-id='type-id-67' size-in-bits='64' id='type-id-238'/>
    <pointer-type-def type-id='type-id-30' size-in-bits='64' id='type-id-239'/>
    <pointer-type-def type-id='type-id-135' size-in-bits='64' id='type-id-240'/>
    <pointer-type-def type-id='type-id-31' size-in-bits='64' id='type-id-241'/>
    <pointer-type-def type-id='type-id-32' size-in-bits='64' id='type-id-242'/>
    <pointer-type-def type-id='type-id-136' size-in-bits='64' id='type-id-243'/>
    <pointer-type-def type-id='type-id-137' size-in-bits='64' id='type-id-244'/>
    <pointer-type-def type-id='type-id-33' size-in-bits='64' id='type-id-245'/>
    <pointer-type-def type-id='type-id-138' size-in-bits='64' id='type-id-246'/>
    <pointer-type-def type-id='type-id-34' size-in-bits='64' id='type-id-247'/>
    <pointer-type-def type-id='type-id-35' size-in-bits='64' id='type-id-248'/>
    <pointer-type-def type-id='type-id-139' size-in-bits='64' id='type-id-249'/>
    <pointer-type-def type-id='type-id-115' size-in-bits='64' id='type-id-250'/>
    <pointer-type-def type-id='type-id-140' size-in-bits='64' id='type-id-251'/>
    <pointer-type-def type-id='type-id-36' size-in-bits='64' id='type-id-252'/>
    <pointer-type-def type-id='type-id-142' size-in-bits='64' id='type-id-253'/>
    <pointer-type-def type-id='type-id-143' size-in-bits='64' id='type-id-254'/>
    <pointer-type-def type-id='type-id-144' size-in-bits='64' id='type-id-255'/>
    <pointer-type-def type-id='type-id-145' size-in-bits='64' id='type-id-256'/>
    <pointer-type-def type-id='type-id-147' size-in-bits='64' id='type-id-257'/>
    <pointer-type-def type-id='type-id-37' size-in-bits='64' id='type-id-258'/>
    <pointer-type-def type-id='type-id-38' size-in-bits='64' id='type-id-259'/>
    <pointer-type-def type-id='type-id-56' size-in-bits='64' id='type-id-260'/>
    <pointer-type-def type-id='type-id-148' size-in-bits='64' id='type-id-261'/>
    <pointer-type-def type-id='type-id-149' size-in-bits='64' id='type-id-262'/>
    <pointer-type-def type-id='type-id-39' size-in-bits='64' id='type-id-263'/>
    <pointer-type-def type-id='type-id-264' size-in-bits='64' id='type-id-93'/>
    <pointer-type-def type-id='type-id-265' size-in-bits='64' id='type-id-96'/>
    <pointer-type-def type-id='type-id-266' size-in-bits='64' id='type-id-128'/>
    <pointer-type-def type-id='type-id-267' size-in-bits='64' id='type-id-130'/>
    <pointer-type-def type-id='type-id-268' size-in-bits='64' id='type-id-73'/>
    <pointer-type-def type-id='type-id-269' size-in-bits='64' id='type-id-77'/>
    <pointer-type-def type-id='type-id-270' size-in-bits='64' id='type-id-76'/>
    <pointer-type-def type-id='type-id-271' size-in-bits='64' id='type-id-75'/>
    <pointer-type-def type-id='type-id-272' size-in-bits='64' id='type-id-92'/>
    <pointer-type-def type-id='type-id-273' size-in-bits='64' id='type-id-95'/>
    <pointer-type-def type-id='type-id-274' size-in-bits='64' id='type-id-106'/>
    <pointer-type-def type-id='type-id-275' size-in-bits='64' id='type-id-107'/>
    <pointer-type-def type-id='type-id-276' size-in-bits='64' id='type-id-99'/>
    <pointer-type-def type-id='type-id-277' size-in-bits='64' id='type-id-94'/>
    <pointer-type-def type-id='type-id-278' size-in-bits='64' id='type-id-104'/>
    <pointer-type-def type-id='type-id-279' size-in-bits='64' id='type-id-103'/>
    <pointer-type-def type-id='type-id-280' size-in-bits='64' id='type-id-132'/>
    <pointer-type-def type-id='type-id-281' size-in-bits='64' id='type-id-125'/>
    <pointer-type-def type-id='type-id-282' size-in-bits='64' id='type-id-127'/>
    <pointer-type-def type-id='type-id-283' size-in-bits='64' id='type-id-129'/>
    <pointer-type-def type-id='type-id-284' size-in-bits='64' id='type-id-61'/>
    <pointer-type-def type-id='type-id-285' size-in-bits='64' id='type-id-124'/>
    <pointer-type-def type-id='type-id-286' size-in-bits='64' id='type-id-108'/>
    <pointer-type-def type-id='type-id-287' size-in-bits='64' id='type-id-102'/>
    <type-decl name='void' id='type-id-284'/>
    <function-decl name='takes_pf_control' mangled-name='takes_pf_control' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_control'>
      <parameter type-id='type-id-199' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_statistics' mangled-name='takes_pf_statistics' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_statistics'>
      <parameter type-id='type-id-251' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_array' mangled-name='takes_pf_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_array'>
      <parameter type-id='type-id-189' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_field' mangled-name='takes_pf_field' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_field'>
      <parameter type-id='type-id-206' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_stream_type' mangled-name='takes_pf_stream_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_stream_type'>
      <parameter type-id='type-id-253' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_port' mangled-name='takes_pf_port' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_port'>
      <parameter type-id='type-id-236' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_message' mangled-name='takes_pf_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_message'>
      <parameter type-id='type-id-222' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_span' mangled-name='takes_pf_span' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_span'>
      <parameter type-id='type-id-250' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_option' mangled-name='takes_pf_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_option'>
      <parameter type-id='type-id-225' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_value' mangled-name='takes_pf_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_value'>
      <parameter type-id='type-id-255' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_blob' mangled-name='takes_pf_blob' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_blob'>
      <parameter type-id='type-id-192' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_host' mangled-name='takes_pf_host' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_host'>
      <parameter type-id='type-id-212' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_descriptors' mangled-name='takes_pf_descriptors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_descriptors'>
      <parameter type-id='type-id-200' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_device' mangled-name='takes_pf_device' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_device'>
      <parameter type-id='type-id-201' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_plugin' mangled-name='takes_pf_plugin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_plugin'>
      <parameter type-id='type-id-231' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_color' mangled-name='takes_pf_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_color'>
      <parameter type-id='type-id-197' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_point' mangled-name='takes_pf_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_point'>
      <parameter type-id='type-id-233' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_rect' mangled-name='takes_pf_rect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_rect'>
      <parameter type-id='type-id-238' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_view' mangled-name='takes_pf_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_view'>
      <parameter type-id='type-id-261' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_shape' mangled-name='takes_pf_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_shape'>
      <parameter type-id='type-id-246' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_particle_style' mangled-name='takes_pf_particle_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_particle_style'>
      <parameter type-id='type-id-230' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_emitter' mangled-name='takes_pf_emitter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_emitter'>
      <parameter type-id='type-id-204' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_burst' mangled-name='takes_pf_burst' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_burst'>
      <parameter type-id='type-id-193' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_mark' mangled-name='takes_pf_mark' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_mark'>
      <parameter type-id='type-id-219' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_scene' mangled-name='takes_pf_scene' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_scene'>
      <parameter type-id='type-id-243' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_texture' mangled-name='takes_pf_texture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_texture'>
      <parameter type-id='type-id-254' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_voice' mangled-name='takes_pf_voice' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_voice'>
      <parameter type-id='type-id-262' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_channel' mangled-name='takes_pf_channel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_channel'>
      <parameter type-id='type-id-196' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_sound' mangled-name='takes_pf_sound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_sound'>
      <parameter type-id='type-id-249' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_sample' mangled-name='takes_pf_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_sample'>
      <parameter type-id='type-id-240' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_camera' mangled-name='takes_pf_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_camera'>
      <parameter type-id='type-id-195' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_light' mangled-name='takes_pf_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_light'>
      <parameter type-id='type-id-217' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_model' mangled-name='takes_pf_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_model'>
      <parameter type-id='type-id-223' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_effect' mangled-name='takes_pf_effect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_effect'>
      <parameter type-id='type-id-203' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_vertex' mangled-name='takes_pf_vertex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_vertex'>
      <parameter type-id='type-id-256' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_mesh' mangled-name='takes_pf_mesh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_mesh'>
      <parameter type-id='type-id-221' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_shader' mangled-name='takes_pf_shader' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_shader'>
      <parameter type-id='type-id-244' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_pad' mangled-name='takes_pf_pad' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_pad'>
      <parameter type-id='type-id-229' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_outline' mangled-name='takes_pf_outline' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_outline'>
      <parameter type-id='type-id-228' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_marker' mangled-name='takes_pf_marker' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_marker'>
      <parameter type-id='type-id-220' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_lens' mangled-name='takes_pf_lens' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_lens'>
      <parameter type-id='type-id-216' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_hand' mangled-name='takes_pf_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_hand'>
      <parameter type-id='type-id-209' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_grip' mangled-name='takes_pf_grip' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_grip'>
      <parameter type-id='type-id-208' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_key' mangled-name='takes_pf_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_key'>
      <parameter type-id='type-id-213' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_pointer' mangled-name='takes_pf_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_pointer'>
      <parameter type-id='type-id-234' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_haptic' mangled-name='takes_pf_haptic' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_haptic'>
      <parameter type-id='type-id-210' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_event' mangled-name='takes_pf_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_event'>
      <parameter type-id='type-id-205' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_command' mangled-name='takes_pf_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_command'>
      <parameter type-id='type-id-198' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_actor' mangled-name='takes_pf_actor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_actor'>
      <parameter type-id='type-id-188' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_video_plane' mangled-name='takes_pf_video_plane' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_video_plane'>
      <parameter type-id='type-id-260' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_video' mangled-name='takes_pf_video' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_video'>
      <parameter type-id='type-id-257' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_scalar' mangled-name='takes_pf_scalar' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_scalar'>
      <parameter type-id='type-id-242' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_stream_flag' mangled-name='takes_pf_stream_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_stream_flag'>
      <parameter type-id='type-id-252' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_port_flag' mangled-name='takes_pf_port_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_port_flag'>
      <parameter type-id='type-id-237' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_option_type' mangled-name='takes_pf_option_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_option_type'>
      <parameter type-id='type-id-227' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_option_flag' mangled-name='takes_pf_option_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_option_flag'>
      <parameter type-id='type-id-226' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_log_level' mangled-name='takes_pf_log_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_log_level'>
      <parameter type-id='type-id-218' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_health' mangled-name='takes_pf_health' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_health'>
      <parameter type-id='type-id-211' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_run_flag' mangled-name='takes_pf_run_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_run_flag'>
      <parameter type-id='type-id-239' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_kind' mangled-name='takes_pf_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_kind'>
      <parameter type-id='type-id-214' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_plugin_flag' mangled-name='takes_pf_plugin_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_plugin_flag'>
      <parameter type-id='type-id-232' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_layer' mangled-name='takes_pf_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_layer'>
      <parameter type-id='type-id-215' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_shape_kind' mangled-name='takes_pf_shape_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_shape_kind'>
      <parameter type-id='type-id-248' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_shape_flag' mangled-name='takes_pf_shape_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_shape_flag'>
      <parameter type-id='type-id-247' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_asset_kind' mangled-name='takes_pf_asset_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_asset_kind'>
      <parameter type-id='type-id-190' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_wave' mangled-name='takes_pf_wave' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_wave'>
      <parameter type-id='type-id-263' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_filter' mangled-name='takes_pf_filter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_filter'>
      <parameter type-id='type-id-207' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_sample_encoding' mangled-name='takes_pf_sample_encoding' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_sample_encoding'>
      <parameter type-id='type-id-241' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_model_flag' mangled-name='takes_pf_model_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_model_flag'>
      <parameter type-id='type-id-224' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_shader_role' mangled-name='takes_pf_shader_role' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_shader_role'>
      <parameter type-id='type-id-245' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_button' mangled-name='takes_pf_button' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_button'>
      <parameter type-id='type-id-194' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_axis' mangled-name='takes_pf_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_axis'>
      <parameter type-id='type-id-191' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_pointer_button' mangled-name='takes_pf_pointer_button' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_pointer_button'>
      <parameter type-id='type-id-235' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_video_format' mangled-name='takes_pf_video_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_video_format'>
      <parameter type-id='type-id-259' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-decl name='takes_pf_video_flag' mangled-name='takes_pf_video_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='takes_pf_video_flag'>
      <parameter type-id='type-id-258' name='value'/>
      <return type-id='type-id-284'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-160'>
      <parameter type-id='type-id-176'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-161'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-162'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-85'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-163'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-164'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-59'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-59'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-165'>
      <parameter type-id='type-id-61'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-166'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-63'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-171'>
      <parameter type-id='type-id-176'/>
      <return type-id='type-id-170'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-172'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-170'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-181'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-180'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-187'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-186'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-265'>
      <parameter type-id='type-id-176'/>
      <return type-id='type-id-118'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-264'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-183'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-85'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-266'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-118'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-267'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-63'/>
      <return type-id='type-id-63'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-268'>
      <parameter type-id='type-id-176'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-269'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-1'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-270'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-167'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-271'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-272'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-273'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-10'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-274'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-59'/>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-63'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-275'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-170'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-276'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-85'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-277'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-59'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-278'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-61'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-279'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-63'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-280'>
      <parameter type-id='type-id-202'/>
      <parameter type-id='type-id-61'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-281'>
      <parameter type-id='type-id-61'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-157'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-174'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-282'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-178'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-283'>
      <parameter type-id='type-id-61'/>
      <parameter type-id='type-id-40'/>
      <return type-id='type-id-284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-285'>
      <parameter type-id='type-id-176'/>
      <return type-id='type-id-61'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-286'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-61'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-287'>
      <parameter type-id='type-id-176'/>
      <parameter type-id='type-id-59'/>
      <parameter type-id='type-id-63'/>
      <return type-id='type-id-61'/>
    </function-type>
  </abi-instr>
</abi-corpus>
